// The tabs: one form for each thing that people come to do.
import { $ } from "../dom.js";

const tabs = [...document.getElementsByName("task")];

export const currentTask = () => tabs.find((tab) => tab.checked).value;

export function openTask(name) {
  for (const tab of tabs) {
    tab.checked = tab.value === name;
    $(tab.value).hidden = !tab.checked;
  }
}

for (const tab of tabs) tab.addEventListener("change", () => openTask(tab.value));
