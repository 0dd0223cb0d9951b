// One renderer draws both the orbiting view and the thumbnails.
import * as THREE from "./vendor/three.js";

const THUMBNAIL = [200, 150];
const VIEWPOINT = new THREE.Vector3(0.83, 0.25, 0.52).normalize();

export async function parseMesh(content) {
  const { scene } = await new THREE.GLTFLoader().parseAsync(content, "");
  scene.traverse(({ material }) => {
    if (material && !material.vertexColors) material.color.set(0xc9b79c);
    if (material) material.side = THREE.DoubleSide;
  });
  return scene;
}

// The GPU has single precision, which is too coarse for survey data. So it is given offsets from the first point.
export function parsePoints(content) {
  const coordinates = new Float64Array(content);
  const offsets = Float32Array.from(coordinates, (value, index) => value - coordinates[index % 3]);
  const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(offsets, 3));
  const points = new THREE.Points(geometry, new THREE.PointsMaterial({ color: 0x6b5d4c, size: 2, sizeAttenuation: false }));
  points.position.fromArray(coordinates);
  return points;
}

export class Viewer {
  constructor(canvas) {
    this.canvas = canvas;
    this.renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.camera = new THREE.PerspectiveCamera(30);
    this.controls = new THREE.OrbitControls(this.camera, canvas);
    this.marker = new THREE.Box3Helper(new THREE.Box3(), 0xa5502a);
    const lamp = new THREE.DirectionalLight(0xffffff, 2.2);
    lamp.position.set(-0.4, 0.8, 1);
    this.camera.add(lamp, lamp.target);
    this.scene = new THREE.Scene().add(new THREE.HemisphereLight(0xffffff, 0x8d8272, 1.7), this.camera, this.marker);
    this.marker.visible = false;
    this.controls.addEventListener("change", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(canvas.parentElement);
  }

  // It keeps the direction that the user is looking from.
  show(object) {
    const direction = this.object ? this.camera.position.clone().sub(this.controls.target).normalize() : VIEWPOINT;
    this.#replace(object);
    this.marker.visible = false;
    this.#frame(direction, this.controls.target, 1.75 * Math.max(this.canvas.clientHeight / this.canvas.clientWidth, 1));
    this.draw();
  }

  mark(corners) {
    this.marker.box.setFromArray(corners);
    this.marker.visible = true;
    this.draw();
  }

  draw() {
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    this.#render(width * devicePixelRatio, height * devicePixelRatio);
  }

  // Drawn in a corner of the canvas, which is then drawn over.
  thumbnail(object) {
    const [shown, camera, marked] = [this.object, this.camera.clone(false), this.marker.visible];
    const [width, height] = THUMBNAIL;
    this.#replace(object);
    this.marker.visible = false;
    this.#frame(VIEWPOINT, new THREE.Vector3(), 1.45);
    this.renderer.setViewport(0, 0, width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.renderer.render(this.scene, this.camera);
    const picture = Object.assign(document.createElement("canvas"), { width, height });
    picture.getContext("2d").drawImage(this.canvas, 0, this.canvas.height - height, width, height, 0, 0, width, height);
    this.#replace(shown);
    this.marker.visible = marked;
    this.camera.copy(camera, false);
    this.draw();
    return picture;
  }

  #replace(object) {
    if (this.object !== object) this.object?.traverse(({ geometry }) => geometry?.dispose());
    this.object?.removeFromParent();
    this.object = object;
    if (object) this.scene.add(object);
  }

  #frame(direction, centre, remoteness) {
    const box = new THREE.Box3().setFromObject(this.object);
    const distance = remoteness * box.getSize(new THREE.Vector3()).length();
    this.camera.position.copy(box.getCenter(centre)).addScaledVector(direction, distance);
    this.camera.lookAt(centre);
    Object.assign(this.camera, { near: distance / 50, far: distance * 50 });
  }

  #render(width, height) {
    if (this.canvas.width !== Math.floor(width) || this.canvas.height !== Math.floor(height)) {
      this.renderer.setSize(width, height, false);
    }
    this.renderer.setViewport(0, 0, width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.renderer.render(this.scene, this.camera);
  }
}
