// The animal in the viewer. The panel beside it is about this one, and is hidden while the viewer shows anything else.
import { askFile } from "../api.js";
import { $, Turns, on } from "../dom.js";
import { markTile } from "../gallery.js";
import { say, sayBusy } from "../messages.js";
import { parseMesh, tinted } from "../viewer/models.js";
import { player } from "../viewer/player.js";
import { viewer } from "../viewer/viewer.js";
import { fitPurposes, purpose } from "./purposes.js";

const NEW_PART_COLOUR = 0x2f7de1;
const ORIGINS = {
  generate: "Generated",
  complete: "Completed",
  fit: "Fitted to a photo",
  rig: "Rigged",
  vary: "A relative",
  interpolate: "Between two",
};

const turns = new Turns();
let newPart = null;
export let chosen = null;
export const events = new EventTarget();

// For showing something that is not in the history. Returns whether the viewer is still the caller's.
export function takeViewer() {
  chosen = null;
  $("chosen").hidden = true;
  markTile(null);
  history.replaceState(null, "", location.pathname);
  return borrowViewer();
}

// The same, for a moment, so the panel stays.
export function borrowViewer() {
  $("marking").hidden = true;
  return turns.take();
}

// Returns any remarks on how it is shown.
export async function choose(animal) {
  const isLatest = turns.take();
  const wantsRig = purpose(animal) === "game";
  if (!(wantsRig && animal.stored.includes(".rigged.glb"))) await showStill(animal, isLatest);
  if (!wantsRig || !isLatest()) return [];
  try {
    await showRigged(animal, isLatest);
    return [];
  } catch (error) {
    if (!animal.stored.includes(".glb") || !isLatest()) throw error;
    await choose({ ...animal, unriggable: true });
    return [`It is shown still, as it could not be rigged. ${error.message}`];
  }
}

export async function chooseAndDescribe(animal) {
  const remarks = await choose(animal);
  if (chosen?.key === animal.key) say(...animal.notes, ...remarks);
}

async function showStill(animal, isLatest) {
  if (!animal.stored.includes(".glb")) sayBusy("Making its still mesh…");
  const load = async (file) => (await parseMesh((await askFile(`animals/${animal.key}/${file}`)).content)).scene;
  const [whole, part] = await Promise.all([load("file"), animal.stored.includes(".new.glb") ? load("stored.new.glb") : null]);
  noteStored(animal, ".glb");
  if (!isLatest()) return;
  newPart = part && Object.assign(tinted(part, NEW_PART_COLOUR, 0.6), { visible: $("mark").checked });
  viewer.show(part ? [whole, newPart] : [whole], animal.upright);
  present(animal, "still");
}

async function showRigged(animal, isLatest) {
  if (!animal.stored.includes(".rigged.glb")) sayBusy("Rigging it…");
  const { scene, animations } = await parseMesh((await askFile(`animals/${animal.key}/file?rig=1`)).content);
  noteStored(animal, ".rigged.glb");
  if (!isLatest()) return;
  newPart = null;
  viewer.show([scene]);
  player.load(scene, animations);
  present(animal, "rigged");
}

// The server keeps a file once it has been asked for.
function noteStored(animal, suffix) {
  if (!animal.stored.includes(suffix)) animal.stored.push(suffix);
}

function present(animal, view) {
  chosen = animal;
  const series = animal.seed === null ? "" : `: number ${animal.order.number ?? 0} of seed ${animal.seed}`;
  $("label").textContent = animal.label;
  $("origin").textContent = `${ORIGINS[animal.order.kind]}${series}${animal.current ? "" : ", by another model or release"}.`;
  $("link").href = `#${animal.key}`;
  $("chosen").hidden = false;
  $("marking").hidden = !newPart;
  history.replaceState(null, "", `#${animal.key}`);
  markTile(animal.key);
  fitPurposes(animal);
  events.dispatchEvent(new Event("change"));
  Object.assign($("viewer").dataset, { animal: animal.key, view });
}

on($("mark"), "change", () => {
  newPart.visible = $("mark").checked;
  viewer.redraw();
});
