// Complete a user's shape: all of it, what is in a box, or all but a named part.
import { $, on, valuesOf } from "../dom.js";
import { DropZone } from "../drop-zone.js";
import { makeSeries } from "../making.js";
import { say } from "../messages.js";
import { KeepBox } from "../viewer/keep-box.js";
import { resetFor, shapeOrder, showShape } from "./shape-form.js";

const form = $("repair");
const { part } = form.elements;
let box = null;

const redo = () => (part.value === "box" ? "" : part.value);

export const shapeToRepair = new DropZone(form.querySelector(".drop"), "shape", (shape) => {
  resetFor(form, shape);
  box = null;
  return shape && show();
});

async function show() {
  $("show-input").hidden = true;
  const shown = await showShape(form, shapeToRepair.held, { redo: redo(), dim: Boolean(part.value) });
  if (!shown || part.value !== "box") return;
  if (String(box?.bounds) !== String(shown.bounds)) box = new KeepBox(shown.bounds);
  box.attach(shown.kept, shown.upright);
  say(...shown.notes, "Drag the handles, or press ↑ and ↓ on one. What is dimmed is made again.");
}

on(form, "change", ({ target }) => ["part", "up", "forward", "as_is"].includes(target.name) && show());
on($("show-input"), "click", show);
on(form, "submit", async () => {
  const shape = await shapeToRepair.settled();
  if (!shape) throw new Error("Drop a mesh or a point cloud first.");
  const { species, action = "", text = "", remesh, ...series } = valuesOf(form);
  const conditions = { species: species ? { [species]: 1 } : {}, action, text: text.trim() };
  const marked = { redo: redo(), keep: part.value === "box" && box ? box.corners : [], remesh: Boolean(remesh) };
  $("show-input").hidden = false;
  await makeSeries({ kind: "complete", ...shapeOrder(form, shape), ...marked, ...conditions }, series);
});
