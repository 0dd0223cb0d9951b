// The orbiting view. It draws only when something has changed.
import { $ } from "../dom.js";
import * as THREE from "../vendor/three.js";
import { dispose } from "./models.js";

const UP = new THREE.Vector3(0, 1, 0);
const VIEWPOINT = new THREE.Vector3(0.83, 0.25, 0.52).normalize();
const REMOTENESS = 1.9; // The camera's distance, in diagonals of what is shown.
const GROUND_CELLS = 16;
const KEY_TURN = Math.PI / 18;
const KEY_MOVES = {
  ArrowLeft: { yaw: KEY_TURN },
  ArrowRight: { yaw: -KEY_TURN },
  ArrowUp: { pitch: KEY_TURN },
  ArrowDown: { pitch: -KEY_TURN },
  "+": { zoom: 0.9 },
  "=": { zoom: 0.9 },
  "-": { zoom: 1 / 0.9 },
};

// It tells listeners when it is "cleared", and when it is "drawing" a frame.
class Viewer extends EventTarget {
  #frame = 0;
  #centre = new THREE.Vector3();

  constructor(canvas) {
    super();
    this.canvas = canvas;
    this.renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.renderer.localClippingEnabled = true;
    this.camera = new THREE.PerspectiveCamera(30);
    this.camera.position.copy(VIEWPOINT);
    this.controls = new THREE.OrbitControls(this.camera, canvas);
    // What is shown is in its file's own coordinates, which this group stands upright.
    this.content = new THREE.Group();
    this.ground = new THREE.GridHelper(GROUND_CELLS, GROUND_CELLS, 0xddd5c8, 0xddd5c8);
    this.ground.visible = false;
    const lamp = new THREE.DirectionalLight(0xffffff, 2.2);
    lamp.position.set(-0.4, 0.8, 1);
    this.camera.add(lamp, lamp.target);
    const sky = new THREE.HemisphereLight(0xffffff, 0x8d8272, 1.7);
    this.scene = new THREE.Scene().add(sky, this.camera, this.content, this.ground);

    this.controls.addEventListener("change", () => this.redraw());
    canvas.addEventListener("keydown", (event) => this.#moveByKey(event));
    new ResizeObserver(() => this.redraw()).observe(canvas.parentElement);
  }

  // `upright` is a rotation, as rows. The view keeps the direction that the user is looking from.
  show(objects, upright) {
    this.dispatchEvent(new Event("cleared"));
    dispose(this.content);
    this.content.clear();
    const [x, y, z] = upright ?? [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
    this.content.setRotationFromMatrix(new THREE.Matrix4(...x, 0, ...y, 0, ...z, 0, 0, 0, 0, 1));
    this.ground.visible = objects.length > 0;
    if (objects.length) {
      this.content.add(...objects).updateMatrixWorld(true);
      this.#aimAt(new THREE.Box3().setFromObject(objects[0], true));
    }
    for (const name of ["animal", "view"]) delete this.canvas.dataset[name];
    this.redraw();
  }

  // The ground slides back under an animal that walks on the spot.
  travel(distance) {
    this.ground.position.z = this.#centre.z - (distance % this.ground.scale.z);
  }

  // From the content's coordinates to the canvas's pixels.
  project(point) {
    const { x, y } = this.content.localToWorld(point.clone()).project(this.camera);
    return new THREE.Vector2(((1 + x) * this.canvas.clientWidth) / 2, ((1 - y) * this.canvas.clientHeight) / 2);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    this.#frame = 0;
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => Math.floor(side * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(this.camera.aspect, 1);
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    this.dispatchEvent(new Event("drawing"));
    this.renderer.render(this.scene, this.camera);
  }

  #aimAt(box) {
    const { camera, controls } = this;
    const diagonal = box.getSize(new THREE.Vector3()).length();
    const offset = camera.position.clone().sub(controls.target).setLength(REMOTENESS * diagonal);
    controls.target.copy(box.getCenter(this.#centre));
    camera.position.copy(this.#centre).add(offset);
    camera.lookAt(this.#centre);
    Object.assign(camera, { near: diagonal / 30, far: diagonal * 100 });
    this.ground.position.set(this.#centre.x, box.min.y, this.#centre.z);
    this.ground.scale.setScalar((1.3 * diagonal) / GROUND_CELLS);
  }

  #moveByKey(event) {
    if (!(event.key in KEY_MOVES) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { yaw = 0, pitch = 0, zoom = 1 } = KEY_MOVES[event.key];
    const offset = this.camera.position.clone().sub(this.controls.target);
    const fromTop = offset.angleTo(UP) + pitch;
    if (fromTop > 0.01 && fromTop < Math.PI - 0.01) offset.applyAxisAngle(UP.clone().cross(offset).normalize(), pitch);
    this.camera.position.copy(this.controls.target).addScaledVector(offset.applyAxisAngle(UP, yaw), zoom);
    this.controls.update();
  }
}

export const viewer = new Viewer($("viewer"));
