// What the forms that take a user's shape share: its axes, and its preview.
import { takeViewer } from "../animal/chosen.js";
import { askFile } from "../api.js";
import { $, reveal, valuesOf } from "../dom.js";
import { stopMaking } from "../making.js";
import { say, sayBusy } from "../messages.js";
import { dimmed, parsePreview } from "../viewer/models.js";
import { viewer } from "../viewer/viewer.js";

// What was set for one file would ruin the next.
export function resetFor(form, shape) {
  for (const control of form.querySelectorAll("select, [name=text]")) control.value = "";
  for (const tick of form.querySelectorAll("[type=checkbox]")) tick.checked = false;
  reveal(form.querySelector("fieldset"), shape);
  if (!shape && $("viewer").dataset.view === "upload") viewer.show([]);
}

export function shapeOrder(form, shape) {
  const { up, forward, as_is } = valuesOf(form);
  return { shape: shape.key, up, forward, as_is: Boolean(as_is) };
}

// Shows it upright. With `redo`, that part is dimmed. Returns nothing if the viewer has been taken meanwhile.
export async function showShape(form, shape, { redo = "", dim = Boolean(redo) } = {}) {
  stopMaking();
  const isMine = takeViewer();
  sayBusy(`Standing ${shape.name} up…`);
  const order = shapeOrder(form, shape);
  const preview = await askFile("previews", order);
  const whole = await parsePreview(preview);
  const kept = redo ? await parsePreview(await askFile("previews", { ...order, redo })) : whole;
  if (!isMine()) return null;
  viewer.show(dim ? [dimmed(whole), kept] : [kept], preview.upright);
  $("viewer").dataset.view = "upload";
  const notes = [...shape.notes, ...preview.notes];
  say(...notes);
  return { kept, notes, bounds: preview.bounds, upright: preview.upright };
}
