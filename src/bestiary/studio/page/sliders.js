// Every slider shows its value, and what its two ends mean.
import { element } from "./dom.js";

function written(slider, value) {
  return "percent" in slider.dataset ? `${Math.round(100 * value)}%` : String(value);
}

export function labelSliders() {
  for (const slider of document.querySelectorAll("[type=range]:not([data-plain])")) {
    const output = element("output", { value: written(slider, slider.value) });
    const meanings = slider.dataset.ends?.split(",") ?? [];
    const ends = [slider.min, slider.max].map((end, side) => [written(slider, end), meanings[side]].join(" "));
    slider.id ||= `${slider.form.getAttribute("id")}-${slider.name}`;
    slider.parentElement.htmlFor = slider.id;
    slider.parentElement.classList.add("slider");
    slider.before(output);
    slider.after(...ends.map((end) => element("small", {}, end)));
    slider.addEventListener("input", () => setSlider(slider, slider.value));
  }
}

export function setSlider(slider, value) {
  slider.value = value;
  slider.previousElementSibling.value = written(slider, slider.value);
}
