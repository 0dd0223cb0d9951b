// The history, as a tile for each animal. A tile is a link to it.
import { askJson, model } from "./api.js";
import { $, element, on } from "./dom.js";

const tiles = new Map();
let oldest = "";
let clicked = () => {};

export function onTileClick(handler) {
  clicked = handler;
}

function tileFor(animal) {
  const picture = element("img", { alt: "", loading: "lazy", draggable: false, src: `api/animals/${animal.key}/stored.png` });
  const title = animal.seed === null ? animal.label : `${animal.label}, seed ${animal.seed}`;
  const tile = element("a", { href: `#${animal.key}`, title }, picture, animal.label);
  on(tile, "click", (event) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    event.preventDefault();
    return clicked(animal);
  });
  tiles.get(animal.key)?.remove();
  tiles.set(animal.key, tile);
  return tile;
}

export function addTile(animal) {
  $("gallery").prepend(tileFor(animal));
  $("gallery").scrollTo(0, 0);
}

// Returns the tile that takes its place, if there is one.
export function removeTile(key) {
  const listed = [...$("gallery").querySelectorAll("a")];
  const place = listed.indexOf(tiles.get(key));
  if (oldest === key) oldest = listed[place - 1]?.hash.slice(1) ?? "";
  tiles.get(key)?.remove();
  tiles.delete(key);
  return listed[place + 1] ?? listed[place - 1];
}

export function markTile(key) {
  for (const [own, tile] of tiles) tile.ariaCurrent = own === key;
}

export async function addOlderTiles() {
  const animals = await askJson(`animals?before=${oldest}`);
  oldest = animals.at(-1)?.key ?? oldest;
  $("older").before(...animals.map(tileFor));
  $("older").hidden = animals.length < model.page;
  return animals;
}

on($("older"), "click", addOlderTiles);
