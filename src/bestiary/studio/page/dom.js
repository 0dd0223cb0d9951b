// Small helpers for the document. Text only ever goes in as text.
import { clearError, showError } from "./messages.js";

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A listener whose failure is shown to the user.
export function on(target, name, handler) {
  target.addEventListener(name, async (event) => {
    if (name === "submit") event.preventDefault();
    clearError();
    try {
      await handler(event);
    } catch (error) {
      showError(error);
    }
  });
}

// A hidden control is also disabled, so that it is neither checked nor sent.
export function reveal(control, shown) {
  (control.closest("label") ?? control).hidden = !shown;
  control.disabled = !shown;
}

export function valuesOf(form) {
  return Object.fromEntries(new FormData(form));
}

// Of tasks that overlap, only the latest should have an effect.
export class Turns {
  #latest = 0;

  // Returns a function that says whether this is still the latest turn.
  take() {
    const mine = ++this.#latest;
    return () => mine === this.#latest;
  }
}
