// A place that holds one uploaded file.
import { upload } from "./api.js";
import { Turns, element, on } from "./dom.js";
import { say } from "./messages.js";

export function onFileDrop(target, handler) {
  on(target, "drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (!file) throw new Error("That is not a file. Save it first, and then drop the file.");
    return handler(file);
  });
}

export class DropZone {
  #turns = new Turns();
  #held = null;
  #arrival = Promise.resolve();

  // `changed` is called with the upload once it has arrived, and with null once it is removed.
  constructor(zone, kind, changed) {
    Object.assign(this, { kind, changed });
    this.caption = zone.querySelector("span");
    this.invitation = this.caption.textContent;
    this.remover = element("button", { type: "button", hidden: true }, "Remove");
    zone.append(this.remover);

    const input = zone.querySelector("input");
    on(input, "change", () => {
      const [file] = input.files;
      input.value = "";
      return file && this.take(file);
    });
    onFileDrop(zone, (file) => this.take(file));
    on(this.remover, "click", () => {
      this.#turns.take();
      input.focus();
      return this.#hold(null);
    });
  }

  // A file that is refused leaves the one before it in place.
  async take(file) {
    const isLatest = this.#turns.take();
    const arrival = (this.#arrival = this.#send(file, isLatest));
    try {
      await arrival;
    } finally {
      if (this.#arrival === arrival) this.#arrival = Promise.resolve();
    }
  }

  // The upload, after waiting for any that is on its way. It fails if that one does.
  async settled() {
    for (let awaited = null; awaited !== this.#arrival; ) await (awaited = this.#arrival);
    return this.#held;
  }

  get held() {
    return this.#held;
  }

  async #send(file, isLatest) {
    const sent = await upload(this.kind, file);
    if (isLatest()) await this.#hold({ ...sent, name: file.name });
  }

  #hold(held) {
    this.#held = held;
    this.caption.textContent = held?.name ?? this.invitation;
    this.remover.hidden = !held;
    say(...(held?.notes ?? []));
    return this.changed(held);
  }
}
