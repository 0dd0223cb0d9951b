import { Viewer, parseMesh, parsePoints } from "./viewer.js";

const $ = (id) => document.getElementById(id);
const viewer = new Viewer($("viewer"));
const edges = [...$("box").querySelectorAll("[type=range]")];
const weights = {};
const uploads = { picture: null, shape: null };
let chosen = null;
let slide = null;
// Each new request for a grid ends the one before it.
let batch = 0;

async function call(path, body) {
  const response = await fetch(`api/${path}`, body === undefined ? {} : { method: "POST", body }).catch(() => {
    throw new Error("The studio did not answer. Is it still running, and is the file under 100 MB?");
  });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? "The studio failed; its terminal says why.");
  return response;
}

function on(element, name, handler) {
  element.addEventListener(name, async (event) => {
    if (["submit", "drop"].includes(name)) event.preventDefault();
    $("error").textContent = "";
    try {
      await handler(event);
    } catch (error) {
      $("status").textContent = "";
      $("error").textContent = error.message;
      $("error").scrollIntoView({ block: "nearest" });
    }
  });
}

async function make(order) {
  const animal = await (await call("animals", JSON.stringify(order))).json();
  return { ...animal, object: await parseMesh(await (await call(`animals/${animal.key}.glb`)).arrayBuffer()) };
}

async function fillGrid(order, kept = []) {
  const mine = ++batch;
  const seed = $("seed").value ? Number($("seed").value) : Math.floor(Math.random() * 1e6);
  const count = Math.min(Number($("count").value) || 1, Number($("count").max));
  $("status").textContent = "Working…";
  for (let number = 0; number < count; number++) {
    const animal = await make({ ...order, seed, number });
    if (mine !== batch) return;
    if (number === 0) {
      $("grid").replaceChildren(...kept);
      if (!slide?.waiting) choose(animal);
      $("stage").scrollIntoView({ block: "nearest" });
    }
    addTile(animal);
    $("status").textContent = [...animal.understood, `Made ${number + 1} of ${count}, with seed ${seed}.`].join(" ");
  }
}

function addTile(animal) {
  animal.tile = document.createElement("button");
  animal.tile.append(viewer.thumbnail(animal.object), animal.label);
  animal.tile.ariaPressed = animal === chosen;
  on(animal.tile, "click", () => (slide?.waiting ? beginSlide(animal) : (endSlide(), choose(animal))));
  $("grid").append(animal.tile);
}

function choose(animal) {
  chosen = animal;
  $("chosen").hidden = false;
  for (const tile of $("grid").children) tile.ariaPressed = tile === animal.tile;
  viewer.show(animal.object);
  $("viewer").dataset.animal = animal.key;
  return showCommand();
}

function exportPath() {
  const query = new URLSearchParams({ faces: $("faces").value, millimetres: $("millimetres").value });
  return `${chosen.key}.${$("format").value}?${query}`;
}

async function showCommand() {
  const path = exportPath();
  const { command } = await (await call(`commands/${path}`)).json();
  if (path === exportPath()) $("command").textContent = command;
}

function beginSlide(second) {
  slide = { parents: [slide.first.key, second.key] };
  $("slide").textContent = "Slide to another…";
  Object.assign($("share"), { hidden: false, value: 0.5 });
  return followSlider();
}

function endSlide() {
  slide = null;
  $("slide").textContent = "Slide to another…";
  $("share").hidden = true;
}

// The slider moves faster than animals are made, so only its latest place is asked for.
async function followSlider() {
  const mine = slide;
  if (mine.busy) return;
  mine.busy = true;
  try {
    for (let share = null; mine === slide && share !== Number($("share").value); ) {
      share = Number($("share").value);
      const animal = await make({ kind: "interpolate", parents: mine.parents, share });
      if (mine === slide) choose(animal);
    }
  } finally {
    mine.busy = false;
  }
}

function keptBox() {
  const [low, high] = uploads.shape.bounds;
  // An edge at the end of its slider lies just outside the shape, so that it cuts nothing.
  const at = (axis, { value }) => low[axis] + (high[axis] - low[axis]) * (1.02 * value - 0.01);
  const ends = [0, 1, 2].map((axis) => [at(axis, edges[2 * axis]), at(axis, edges[2 * axis + 1])]);
  return [...ends.map((pair) => Math.min(...pair)), ...ends.map((pair) => Math.max(...pair))].map((x) => Number(x.toPrecision(12)));
}

function showShape() {
  viewer.show(uploads.shape.object);
  viewer.mark(keptBox());
}

function currentOrder() {
  const [first, second, share] = [$("species").value, $("other").value, Number($("blend").value)];
  const blended = first && second && first !== second;
  const species = blended ? { [first]: Number((1 - share).toFixed(2)), [second]: share } : first || second ? { [first || second]: 1 } : {};
  const order = { species, action: $("action").value, text: $("text").value.trim(), image: uploads.picture?.key ?? "", weights };
  if (!uploads.shape) return order;
  const keep = edges.some((edge, index) => Number(edge.value) !== index % 2) ? keptBox() : [];
  const axes = { up: $("up").value, forward: $("forward").value };
  return { ...order, ...axes, kind: "complete", partial: uploads.shape.key, keep, as_is: $("as-is").checked };
}

function acceptUploads(kind, received) {
  const invitation = $(`${kind}-name`).textContent;
  async function set(file) {
    const path = file && `uploads/${kind}?${new URLSearchParams({ name: file.name })}`;
    $(kind).value = "";
    uploads[kind] = file ? await (await call(path, file)).json() : null;
    $(`${kind}-name`).textContent = file?.name ?? invitation;
    $(`${kind}-clear`).hidden = !file;
    await received(file);
  }
  on($(kind), "change", () => set($(kind).files[0]));
  on($(`${kind}-drop`), "drop", (event) => set(event.dataTransfer.files[0]));
  on($(`${kind}-clear`), "click", () => set(null));
}

acceptUploads("picture", (file) => {
  URL.revokeObjectURL($("picture-preview").src);
  Object.assign($("picture-preview"), { hidden: !file, src: file ? URL.createObjectURL(file) : "data:," });
});
acceptUploads("shape", async (file) => {
  $("make").textContent = file ? "Complete" : "Generate";
  $("box").hidden = true;
  $("as-is").checked = false;
  $("status").textContent = uploads.shape?.remark ?? "";
  if (!file) return;
  const response = await call(`previews/${uploads.shape.key}`);
  const parse = response.headers.get("content-type").includes("gltf") ? parseMesh : parsePoints;
  uploads.shape.object = await parse(await response.arrayBuffer());
  edges.forEach((edge, index) => Object.assign(edge, { min: 0, max: 1, step: 0.01, value: index % 2 }));
  $("box").hidden = false;
  showShape();
});
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
for (const edge of edges) on(edge, "input", showShape);

on($("order"), "submit", () => {
  if (!slide?.waiting) endSlide();
  return fillGrid(currentOrder());
});
on($("more"), "click", () => (endSlide(), fillGrid({ kind: "vary", parents: [chosen.key] }, chosen.tile ? [chosen.tile] : [])));
on($("slide"), "click", () => {
  const cancelled = slide?.waiting;
  endSlide();
  if (cancelled) return;
  slide = { first: chosen, waiting: true };
  $("slide").textContent = "Now click the other animal, or here to cancel";
});
on($("share"), "input", followSlider);
on($("export"), "change", showCommand);
on($("export"), "submit", async () => {
  const href = URL.createObjectURL(await (await call(`animals/${exportPath()}`)).blob());
  const download = `${chosen.label.replace(/[^\p{L}\p{N}]+/gu, "-")}-${chosen.key.slice(0, 6)}.${$("format").value}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
on($("copy"), "click", async () => {
  await showCommand();
  await navigator.clipboard.writeText($("command").textContent);
  $("status").textContent = "The command is on the clipboard.";
});

for (const name of ["species", "action", "text", "image", "partial"]) {
  const [label, slider, shown] = ["label", "input", "output"].map((tag) => document.createElement(tag));
  Object.assign(slider, { type: "range", min: 0, max: 4, step: 0.25, value: 1, id: `weight-${name}` });
  slider.addEventListener("input", () => (shown.value = weights[name] = Number(slider.value)));
  shown.value = 1;
  label.append(name, slider, shown);
  $("weights").append(label);
}

const model = await (await call("model")).json();
const axes = ["+x", "-x", "+y", "-y", "+z", "-z"];
for (const [id, names] of Object.entries({ species: model.species, other: model.species, action: model.actions, up: axes, forward: axes })) {
  $(id).append(...names.map((name) => new Option(name, name)));
}
$("labels").hidden = !model.species.length;
$("text-field").hidden = !model.text;
$("picture-drop").hidden = !model.image;
$("editing").hidden = !model.editing;
$("shape").accept = model.shapes.join(",");
document.body.dataset.ready = "";
