// What an animal is wanted for: a game, a printer, or neither. That decides both the download and what the viewer shows.
import { can } from "../api.js";
import { $, reveal } from "../dom.js";

const form = $("export");
// A completion or a fit is first seen in the pose of its input, so those choices are remembered apart.
const wanted = { complete: "mesh", fit: "mesh", other: "game" };
const groupOf = ({ order }) => (order.kind in wanted ? order.kind : "other");

// Its files can be written with other options only if it can be made again.
const hasOptions = (animal) => animal.current && animal.order.kind !== "rig";

function possible(animal) {
  const game = animal.stored.includes(".rigged.glb") || (hasOptions(animal) && can("animals") && !animal.unriggable);
  return { mesh: animal.stored.includes(".glb") || hasOptions(animal), game, printer: hasOptions(animal) };
}

export function purpose(animal) {
  const able = possible(animal);
  return [wanted[groupOf(animal)], "mesh", "game"].find((name) => able[name]);
}

export const isWantedForGame = (order) => can("animals") && wanted[groupOf({ order })] === "game";

export function want(animal, name) {
  wanted[groupOf(animal)] = name;
}

export function fitPurposes(animal) {
  const able = possible(animal);
  for (const radio of form.elements.purpose) {
    reveal(radio, able[radio.value]);
    radio.checked = radio.value === purpose(animal);
    reveal(form.elements[radio.value], radio.checked && hasOptions(animal));
  }
  form.querySelector(".choice").hidden = Object.values(able).filter(Boolean).length < 2;
  form.elements.printer.elements.millimetres.placeholder = animal.order.kind === "complete" ? "as it is" : "100";
  $("copy").hidden = !animal.current;
}
