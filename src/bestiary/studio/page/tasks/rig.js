// Rig a user's own mesh, as soon as it is dropped.
import { $, on } from "../dom.js";
import { DropZone } from "../drop-zone.js";
import { make } from "../making.js";
import { resetFor, shapeOrder, showShape } from "./shape-form.js";

const form = $("rig");

export const meshToRig = new DropZone(form.querySelector(".drop"), "shape", (shape) => {
  resetFor(form, shape);
  return shape && rig(shape);
});

// It is shown first, so that one that is refused can be seen to be the wrong way up.
async function rig(shape) {
  const shown = await showShape(form, shape);
  if (shown) await make([{ kind: "rig", ...shapeOrder(form, shape) }], shown.notes);
}

on(form, "submit", async () => rig(await meshToRig.settled()));
