// Plays the clips of a rigged animal, and shows its skeleton on request.
import { $, on } from "../dom.js";
import * as THREE from "../vendor/three.js";
import { skeletonOf } from "./models.js";
import { viewer } from "./viewer.js";

const LONGEST_STEP = 0.25; // Seconds, so that a clip does not leap when the tab comes back.
const titleOf = (clip) => clip.name.replace(/_loop$/, "").replaceAll("_", " ");

class Player {
  #playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  #mixer = null;
  #clips = [];
  #action = null;
  #skeleton = null;
  #seconds = 0; // Since the clip began, through all its repeats.
  #lastFrame = 0;

  constructor() {
    viewer.addEventListener("cleared", () => this.#unload());
    viewer.addEventListener("drawing", () => this.#mixer && this.#advance());
    on($("clip"), "change", () => this.#start());
    on($("play"), "click", () => this.#setPlaying(!this.#playing));
    on($("time"), "input", () => {
      this.#seconds = Number($("time").value);
      this.#setPlaying(false);
    });
    on($("skeleton"), "change", () => viewer.redraw());
  }

  // A file begins with the clip that was asked for, or else with idle, and a walk shows more.
  load(scene, clips) {
    this.#mixer = new THREE.AnimationMixer(scene);
    this.#clips = clips;
    this.#skeleton = skeletonOf(scene);
    viewer.scene.add(this.#skeleton);
    const titles = clips.map(titleOf);
    $("clip").replaceChildren(...titles.map((title) => new Option(title)));
    if (titles[0] === "idle" && titles.includes("walk")) $("clip").value = "walk";
    $("player").hidden = false;
    this.#start();
  }

  #unload() {
    this.#skeleton?.removeFromParent().dispose();
    this.#mixer = this.#skeleton = null;
    $("player").hidden = true;
  }

  #start() {
    const clip = this.#clips[$("clip").selectedIndex];
    this.#action = this.#mixer.stopAllAction().clipAction(clip).play();
    this.#seconds = 0;
    $("time").max = clip.duration;
    this.#setPlaying(this.#playing);
  }

  #setPlaying(playing) {
    this.#playing = playing;
    this.#lastFrame = performance.now();
    $("play").textContent = playing ? "Pause" : "Play";
    viewer.redraw();
  }

  #advance() {
    const { duration, userData } = this.#action.getClip();
    if (this.#playing) {
      const now = performance.now();
      this.#seconds += Math.min((now - this.#lastFrame) / 1000, LONGEST_STEP);
      this.#lastFrame = now;
      viewer.redraw();
    }
    // A clip that does not loop holds its end for a second before it begins again.
    const time = Math.min(this.#seconds % (userData.loop ? duration : duration + 1), duration);
    this.#action.time = time;
    this.#mixer.update(0);
    this.#skeleton.visible = $("skeleton").checked;
    viewer.travel(this.#seconds * (userData.ground_speed ?? 0));
    if (this.#playing || !this.#seconds) $("time").value = time;
    $("clock").value = `${time.toFixed(1)} of ${duration.toFixed(1)} s`;
  }
}

export const player = new Player();
