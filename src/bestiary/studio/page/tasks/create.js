// Create animals from a species, a text or a picture.
import { model } from "../api.js";
import { $, element, on, reveal, valuesOf } from "../dom.js";
import { DropZone } from "../drop-zone.js";
import { makeSeries } from "../making.js";

const form = $("create");
export const likeness = pictureZone($("likeness"));
const coatPicture = pictureZone($("coat-picture"));

function pictureZone(zone) {
  const thumbnail = element("img", { alt: "", hidden: true });
  zone.append(thumbnail);
  return new DropZone(zone, "picture", (picture) => {
    Object.assign(thumbnail, { hidden: !picture, src: picture ? `api/pictures/${picture.key}` : "data:," });
    hideIdleControls();
  });
}

for (const part of model.build.parts) {
  const [min, max] = model.build.factors;
  const slider = element("input", { type: "range", name: `build-${part}`, min, max, step: 0.05, defaultValue: 1 });
  slider.dataset.percent = "";
  $("body").append(element("label", {}, part[0].toUpperCase() + part.slice(1), slider));
}

function conditions() {
  const { species = "", other = "", blend, action = "", text = "", coat = "" } = valuesOf(form);
  const blended = blend ? { [species]: Number((1 - blend).toFixed(2)), [other]: Number(blend) } : { [species]: 1 };
  const pictures = { image: likeness.held?.key, coat_image: coatPicture.held?.key };
  return { species: species ? blended : {}, action, text: text.trim(), coat, ...pictures };
}

// The values of the sliders named PREFIX-NAME that have been moved, by NAME.
function movedSliders(prefix) {
  const sliders = [...form.querySelectorAll(`[name^=${prefix}-]:enabled`)].filter(({ value, defaultValue }) => value !== defaultValue);
  return Object.fromEntries(sliders.map(({ name, value }) => [name.slice(prefix.length + 1), Number(value)]));
}

function hideIdleControls() {
  const { species, other, blend, action, text, coat } = form.elements;
  reveal(coat, !coatPicture.held);
  $("blending").hidden = !species.value;
  reveal(blend, species.value && other.value && species.value !== other.value);
  const given = { species: species.value, action: action.value, text: text.value.trim(), image: likeness.held };
  for (const [name, value] of Object.entries(given)) reveal(form.elements[`weight-${name}`], value);
  $("weights").hidden = !Object.values(given).some(Boolean);
}

form.addEventListener("input", hideIdleControls);
hideIdleControls();

on(form, "submit", async () => {
  await Promise.all([likeness.settled(), coatPicture.settled()]);
  const body = { age: Number(form.elements.age.value), build: movedSliders("build") };
  await makeSeries({ ...conditions(), ...body, weights: movedSliders("weight") }, valuesOf(form));
});
