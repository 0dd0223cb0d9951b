// Fit the animal in a photo, as soon as it is dropped. Where there are several, a click picks one.
import { askJson, waitForEncoder } from "../api.js";
import { $, element, on, reveal, valuesOf } from "../dom.js";
import { DropZone } from "../drop-zone.js";
import { make, stopMaking } from "../making.js";
import { sayBusy } from "../messages.js";

const form = $("photo");
let box = []; // Without one, the most prominent animal is taken.
let isSearched = false;

export const photoToFit = new DropZone(form.querySelector(".drop"), "picture", (photo) => {
  stopMaking();
  box = [];
  isSearched = false;
  form.elements.species.value = "";
  showSubjects([]);
  reveal(form.querySelector("fieldset"), photo);
  if (photo) $("scene").querySelector("img").src = `api/pictures/${photo.key}`;
  return photo && fit();
});

async function fit() {
  const photo = photoToFit.held;
  const isLatest = stopMaking();
  if (!isSearched) await search(photo, isLatest);
  if (!isLatest()) return;
  const { species } = valuesOf(form);
  await make([{ kind: "fit", image: photo.key, box, species: species ? { [species]: 1 } : {} }]);
}

async function search(photo, isLatest) {
  await waitForEncoder("picture", isLatest);
  if (!isLatest()) return;
  sayBusy(`Looking for animals in ${photo.name}…`);
  const animals = await askJson(`pictures/${photo.key}/animals`);
  if (photoToFit.held !== photo) return;
  isSearched = true;
  showSubjects(animals.length > 1 ? animals : []);
}

function showSubjects(animals) {
  $("several").hidden = !animals.length;
  $("subjects").replaceChildren(...animals.map(subjectButton));
}

function subjectButton(animal, number) {
  const button = element("button", { type: "button", ariaLabel: `Animal ${number + 1}`, ariaPressed: number === 0 });
  const [left, top, right, bottom] = animal.shares.map((share) => 100 * share);
  const [width, height] = [right - left, bottom - top];
  Object.assign(button.style, { left: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%` });
  // A smaller box lies on top, where it can be clicked.
  button.style.zIndex = Math.round(100 * 100 - width * height);
  on(button, "click", () => {
    for (const other of $("subjects").children) other.ariaPressed = other === button;
    box = number ? animal.box : [];
    return fit();
  });
  return button;
}

on(form, "submit", fit);
