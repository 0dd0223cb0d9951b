// Fits the page to the model, joins its parts, and opens it on animals.
import { chooseAndDescribe, chosen } from "./animal/chosen.js";
import "./animal/deleting.js";
import "./animal/download.js";
import { awaitsSecond, slideTo } from "./animal/relatives.js";
import { askJson, can, model } from "./api.js";
import { on } from "./dom.js";
import { onFileDrop } from "./drop-zone.js";
import { addOlderTiles, onTileClick } from "./gallery.js";
import { make, newSeed } from "./making.js";
import { showError } from "./messages.js";
import { labelSliders } from "./sliders.js";
import { likeness } from "./tasks/create.js";
import { photoToFit } from "./tasks/photo.js";
import { shapeToRepair } from "./tasks/repair.js";
import { meshToRig } from "./tasks/rig.js";
import { currentTask, openTask } from "./tasks/tabs.js";

const FIRST_ANIMALS = 6;

function fitToModel() {
  const options = { ...model, axes: ["+x", "-x", "+y", "-y", "+z", "-z"] };
  for (const list of document.querySelectorAll("[data-options]")) {
    list.append(...options[list.dataset.options].map((name) => new Option(name, name)));
  }
  for (const part of document.querySelectorAll("[data-needs]")) part.classList.toggle("unavailable", !can(part.dataset.needs));
  for (const input of document.querySelectorAll("[data-shapes]")) input.accept = model.shapes.join(",");
}

// A file that is dropped outside the drop zones goes to the task that suits it.
function takeFile(file) {
  const isPicture = file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
  const forShapes = currentTask() === "repair" || !can("animals") ? ["repair", shapeToRepair] : ["rig", meshToRig];
  const forPictures = can("fitting") ? ["photo", photoToFit] : ["create", likeness];
  const [task, zone] = isPicture && can("image") ? forPictures : forShapes;
  openTask(task);
  return zone.take(file);
}

async function followLink() {
  const key = location.hash.slice(1);
  if (key && key !== chosen?.key) await chooseAndDescribe(await askJson(`animals/${encodeURIComponent(key)}`));
}

// Of as many species as there are to spread them over.
function firstOrders() {
  const seed = newSeed();
  return Array.from({ length: FIRST_ANIMALS }, (_, number) => {
    const name = model.species[(seed + Math.floor((number * model.species.length) / FIRST_ANIMALS)) % model.species.length];
    return { seed, number, species: name ? { [name]: 1 } : {} };
  });
}

async function open() {
  const [newest] = await addOlderTiles();
  document.body.dataset.ready = "";
  if (location.hash) return followLink();
  return newest ? chooseAndDescribe(newest) : make(firstOrders());
}

fitToModel();
labelSliders();
onTileClick((animal) => (awaitsSecond() ? slideTo(animal) : chooseAndDescribe(animal)));
onFileDrop(window, takeFile);
addEventListener("dragover", (event) => event.preventDefault());
on(window, "hashchange", followLink);
open().catch(showError);
