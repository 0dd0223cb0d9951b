// More animals like the chosen one, and those between it and another.
import { askFile, can } from "../api.js";
import { $, on, reveal, valuesOf } from "../dom.js";
import { make, makeSeries } from "../making.js";
import { say } from "../messages.js";
import { setSlider } from "../sliders.js";
import { parseMesh } from "../viewer/models.js";
import { viewer } from "../viewer/viewer.js";
import { borrowViewer, chosen, events } from "./chosen.js";

// A fitted animal has no outline, so a body must be found for it.
const hasRelatives = ({ current, order }) => current && order.kind !== "rig" && can(order.kind === "fit" ? "bodies" : "editing");

let first = null; // While the second is awaited.
let parents = null;
let isFollowing = false;
let isReleased = true;

const orderAtSlider = () => ({ kind: "interpolate", parents, share: Number($("share").value) });

// More like a completion are other completions, so that what was kept stays. A fresh seed never repeats the parent.
function moreLikeThis() {
  const order = chosen.order.kind === "complete" ? chosen.order : { kind: "vary", parents: [chosen.key] };
  return makeSeries(order, valuesOf($("relatives")));
}

export function awaitSecond(animal) {
  first = animal;
  $("slide").ariaPressed = Boolean(first);
  say(first ? "Now choose the other animal in the gallery." : "");
}

export const awaitsSecond = () => Boolean(first);

export function slideTo(second) {
  if (!hasRelatives(second)) throw new Error("Only animals that this model made can be slid between.");
  parents = [first.key, second.key];
  awaitSecond(null);
  setSlider($("share"), 0.5);
  return make([orderAtSlider()]);
}

// The slider moves faster than animals are made, so only its latest place is asked for. These are not kept.
async function followSlider() {
  isReleased = false;
  if (isFollowing) return;
  isFollowing = true;
  const isMine = borrowViewer();
  try {
    for (let share = null; !isReleased && isMine() && share !== $("share").value; ) {
      share = $("share").value;
      const { content, upright } = await askFile("drafts", orderAtSlider());
      const { scene } = await parseMesh(content);
      if (!isReleased && isMine()) viewer.show([scene], upright);
    }
  } finally {
    isFollowing = false;
  }
}

on($("relatives"), "submit", moreLikeThis);
on($("slide"), "click", () => awaitSecond(first ? null : chosen));
on($("share"), "input", followSlider);
on($("share"), "change", () => {
  isReleased = true;
  return make([orderAtSlider()]);
});

events.addEventListener("change", () => {
  const { kind, share = 0.5 } = chosen.order;
  const isBetween = kind === "interpolate" && chosen.current;
  $("relatives").hidden = !(hasRelatives(chosen) || (kind === "complete" && chosen.current));
  $("slide").hidden = !hasRelatives(chosen) && !first;
  reveal($("share"), isBetween);
  if (isBetween) parents = chosen.order.parents;
  if (isBetween && document.activeElement !== $("share")) setSlider($("share"), share);
});
