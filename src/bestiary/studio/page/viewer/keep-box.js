// The box that marks what stays of a shape, with a handle on each side for a pointer or the arrow keys.
import { $, element } from "../dom.js";
import * as THREE from "../vendor/three.js";
import { viewer } from "./viewer.js";

// Of an upright animal's own axes: the low and the high side of each.
const SIDE_NAMES = [["right", "left"], ["bottom", "top"], ["back", "front"]];
const KEY_STEPS = { ArrowLeft: -0.02, ArrowDown: -0.02, ArrowRight: 0.02, ArrowUp: 0.02, PageDown: -0.1, PageUp: 0.1 };
const THINNEST = 0.04; // Of the shape, along an axis.
const MARGIN = 0.01; // A side that has not been moved lies this far outside the shape, so that it cuts nothing.

export class KeepBox {
  // For each axis of the file, the share of the shape that is cut off its low and its high side.
  #cuts = [[0, 0], [0, 0], [0, 0]];
  #box = new THREE.Box3();
  #planes = Array.from({ length: 6 }, () => new THREE.Plane());

  constructor(bounds) {
    this.bounds = bounds;
    this.#update();
  }

  // Six numbers in the file's coordinates, or none if nothing is cut off.
  get corners() {
    const numbers = [...this.#box.min.toArray(), ...this.#box.max.toArray()];
    return this.#cuts.flat().some(Boolean) ? numbers.map((number) => Number(number.toPrecision(12))) : [];
  }

  // It lasts until the viewer is cleared. Of `solid`, only what is in the box is drawn.
  attach(solid, upright) {
    solid.traverse(({ material }) => material && (material.clippingPlanes = this.#planes));
    viewer.content.add(new THREE.Box3Helper(this.#box, 0xa5502a));
    const handles = [0, 1, 2].flatMap((axis) => [0, 1].map((side) => this.#handle(axis, side, upright)));
    $("handles").replaceChildren(...handles);
    const follow = () => handles.forEach((handle, number) => this.#place(handle, number >> 1, number & 1));
    viewer.addEventListener("drawing", follow);
    const detach = () => {
      viewer.removeEventListener("drawing", follow);
      $("handles").replaceChildren();
    };
    viewer.addEventListener("cleared", detach, { once: true });
  }

  #update() {
    const [low, high] = this.bounds;
    this.#cuts.forEach(([fromLow, fromHigh], axis) => {
      const length = high[axis] - low[axis];
      this.#box.min.setComponent(axis, low[axis] + length * (fromLow || -MARGIN));
      this.#box.max.setComponent(axis, high[axis] - length * (fromHigh || -MARGIN));
    });
    viewer.redraw();
  }

  #cut(axis, side, share) {
    this.#cuts[axis][side] = Math.max(0, Math.min(Math.round(100 * share) / 100, 1 - THINNEST - this.#cuts[axis][1 - side]));
    this.#update();
  }

  #middleOf(axis, side) {
    const corner = side ? this.#box.max : this.#box.min;
    return this.#box.getCenter(new THREE.Vector3()).setComponent(axis, corner.getComponent(axis));
  }

  // Through the whole shape, from that side.
  #inwards(axis, side) {
    return new THREE.Vector3().setComponent(axis, this.bounds[1 - side][axis] - this.bounds[side][axis]);
  }

  #place(handle, axis, side) {
    const middle = this.#middleOf(axis, side);
    const plane = this.#planes[2 * axis + side];
    plane.setFromNormalAndCoplanarPoint(this.#inwards(axis, side).normalize(), middle).applyMatrix4(viewer.content.matrixWorld);
    const { x, y } = viewer.project(middle);
    Object.assign(handle.style, { left: `${x}px`, top: `${y}px` });
    const percent = Math.round(100 * this.#cuts[axis][side]);
    handle.textContent = percent ? `${handle.ariaLabel} −${percent}%` : handle.ariaLabel;
    Object.assign(handle, { ariaValueNow: percent, ariaValueText: `${percent}% cut off` });
  }

  #handle(axis, side, upright) {
    const handle = element("div", { className: "handle", role: "slider", tabIndex: 0, ariaLabel: sideName(axis, side, upright) });
    handle.addEventListener("keydown", (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      this.#cut(axis, side, this.#cuts[axis][side] + KEY_STEPS[event.key]);
    });
    handle.addEventListener("pointerdown", (press) => this.#drag(handle, axis, side, press));
    return handle;
  }

  #drag(handle, axis, side, press) {
    const middle = this.#middleOf(axis, side);
    const track = viewer.project(this.#inwards(axis, side).add(middle)).sub(viewer.project(middle));
    const start = this.#cuts[axis][side];
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      const moved = new THREE.Vector2(clientX - press.clientX, clientY - press.clientY);
      this.#cut(axis, side, start + moved.dot(track) / Math.max(track.lengthSq(), 1));
    };
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  }
}

function sideName(axis, side, upright) {
  const outwards = upright.map((row) => row[axis] * (side ? 1 : -1));
  const sizes = outwards.map(Math.abs);
  const own = sizes.indexOf(Math.max(...sizes));
  return SIDE_NAMES[own][Number(outwards[own] > 0)];
}
