// Download the chosen animal, or copy the command that makes the same file.
import { askFile, askJson } from "../api.js";
import { $, element, on, reveal, valuesOf } from "../dom.js";
import { say, sayBusy } from "../messages.js";
import { choose, chosen, events } from "./chosen.js";
import { fitPurposes, want } from "./purposes.js";

const KEEP_BLOB_MS = 60_000;
const form = $("export");

function query() {
  const { purpose, ...options } = valuesOf(form);
  return new URLSearchParams(purpose === "game" ? { ...options, rig: 1 } : options);
}

async function download() {
  sayBusy("Writing the file…");
  const { content, name, notes } = await askFile(`animals/${chosen.key}/file?${query()}`);
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
  say(`Downloaded ${name}.`, ...notes);
}

async function copyCommand() {
  const { command } = await askJson(`animals/${chosen.key}/command?${query()}`);
  Object.assign($("command"), { textContent: command, hidden: false });
  await navigator.clipboard.writeText(command).then(
    () => say("The command is on the clipboard."),
    () => say("The browser kept the clipboard shut. Copy the command from under the button."),
  );
}

on(form, "submit", ({ submitter }) => (submitter === $("copy") ? copyCommand() : download()));
on(form, "change", async ({ target }) => {
  $("command").hidden = true;
  const { format, texture } = form.elements.mesh.elements;
  reveal(texture, format.value === "glb");
  if (target.name !== "purpose") return;
  want(chosen, target.value);
  fitPurposes(chosen);
  say(...(await choose(chosen)));
});
events.addEventListener("change", () => ($("command").hidden = true));
