// Take the chosen animal out of the history, and show its neighbour.
import { askToDelete } from "../api.js";
import { $, on } from "../dom.js";
import { removeTile } from "../gallery.js";
import { say } from "../messages.js";
import { viewer } from "../viewer/viewer.js";
import { chosen, takeViewer } from "./chosen.js";
import { awaitSecond } from "./relatives.js";

on($("delete"), "click", async () => {
  const { key, label } = chosen;
  if (!confirm(`Delete "${label}" from the history?`)) return;
  await askToDelete(`animals/${key}`);
  const neighbour = removeTile(key);
  if (chosen?.key !== key) return;
  awaitSecond(null);
  takeViewer();
  viewer.show([]);
  say(`Deleted ${label}.`);
  neighbour?.focus();
  neighbour?.click();
});
