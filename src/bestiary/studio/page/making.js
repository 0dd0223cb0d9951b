// Order animals, and put each in the gallery as it comes. Each new request ends the one before it.
import { choose } from "./animal/chosen.js";
import { isWantedForGame } from "./animal/purposes.js";
import { askJson, waitForEncoder } from "./api.js";
import { Turns } from "./dom.js";
import { addTile } from "./gallery.js";
import { say, sayBusy } from "./messages.js";

const NEW_SEEDS = 1e6;
const turns = new Turns();

// Returns a function that says whether nothing has been asked for since.
export function stopMaking() {
  return turns.take();
}

export const newSeed = () => Math.floor(Math.random() * NEW_SEEDS);

// `count` and `seed` are as typed in a form.
export function makeSeries(order, { count, seed }) {
  const seeded = { ...order, seed: seed ? Number(seed) : newSeed() };
  return make(Array.from({ length: Number(count) }, (_, number) => ({ ...seeded, number })));
}

// The first is shown as soon as it is made. `notes` are said at the end, with the animals' own.
export async function make(orders, notes = []) {
  const isLatest = turns.take();
  sayBusy("Making…");
  if (orders[0].text) await waitForEncoder("text", isLatest);
  if (orders[0].image || orders[0].coat_image) await waitForEncoder("picture", isLatest);
  const made = [];
  const remarks = [...notes];
  for (const order of orders) {
    if (!isLatest()) return;
    sayBusy(`Making ${made.length + 1} of ${orders.length}…`, made.length ? made.length / orders.length : undefined);
    const isShownRigged = !made.length && isWantedForGame(order);
    const animal = await askJson(isShownRigged ? "animals?game=1" : "animals", order);
    made.push(animal);
    addTile(animal);
    if (made.length === 1 && isLatest()) remarks.push(...(await choose(animal)));
  }
  if (isLatest()) say(summary(made), ...new Set([...made.flatMap((animal) => animal.notes), ...remarks]));
}

function summary(made) {
  const labels = [...new Set(made.map(({ label }) => label))];
  const seed = made[0].seed === null ? "" : ` with seed ${made[0].seed}`;
  return `Made ${made.length}${seed}: ${labels.slice(0, 3).join("; ")}${labels.length > 3 ? "; and others" : ""}.`;
}
