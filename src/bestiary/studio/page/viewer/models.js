// From the server's files to objects that the viewer can show.
import * as THREE from "../vendor/three.js";

const CLAY = 0xc9b79c;
const BONE_COLOUR = 0x00b7ff;
const POINT_COLOUR = 0x6b5d4c;

export async function parseMesh(content) {
  const gltf = await new THREE.GLTFLoader().parseAsync(content, "");
  gltf.scene.traverse((object) => {
    const { material } = object;
    if (!material) return;
    if (!material.vertexColors && !material.map && material.color.getHex() === 0xffffff) material.color.set(CLAY);
    // With no surroundings to reflect, metal would be black.
    Object.assign(material, { side: THREE.DoubleSide, metalness: 0 });
    // A clip moves a mesh out of the bounds that it has at rest.
    object.frustumCulled = false;
  });
  return gltf;
}

// The GPU has single precision, which is too coarse for survey data. So it is given offsets from the first point.
function parsePoints(content) {
  const coordinates = new Float64Array(content);
  const offsets = Float32Array.from(coordinates, (value, index) => value - coordinates[index % 3]);
  const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(offsets, 3));
  const points = new THREE.Points(geometry, new THREE.PointsMaterial({ color: POINT_COLOUR, size: 2, sizeAttenuation: false }));
  points.position.fromArray(coordinates);
  return points;
}

export async function parsePreview({ content, points }) {
  return points ? parsePoints(content) : (await parseMesh(content)).scene;
}

// A see-through copy in one colour, which shows over a surface in the same place.
export function tinted(object, color, opacity) {
  const copy = object.clone();
  const look = { color, opacity, transparent: true, depthWrite: false };
  copy.traverse((part) => {
    if (part.isMesh) part.material = new THREE.MeshLambertMaterial({ ...look, polygonOffset: true, polygonOffsetFactor: -1 });
    if (part.isPoints) part.material = new THREE.PointsMaterial({ ...look, size: 2, sizeAttenuation: false });
  });
  return copy;
}

export const dimmed = (object) => tinted(object, CLAY, 0.2);

// Bones as lines and joints as dots, drawn over the skin.
export function skeletonOf(scene) {
  const lines = new THREE.SkeletonHelper(scene);
  // The first line is from the root, which lies on the ground and is no bone.
  lines.geometry.setDrawRange(2, Infinity);
  Object.assign(lines.material, { vertexColors: false }).color.set(BONE_COLOUR);
  const look = { color: BONE_COLOUR, size: 6, sizeAttenuation: false, depthTest: false, transparent: true };
  const dots = new THREE.Points(lines.geometry, new THREE.PointsMaterial(look));
  lines.frustumCulled = dots.frustumCulled = false;
  return lines.add(dots);
}

export function dispose(object) {
  object.traverse(({ geometry, material, skeleton }) => {
    for (const value of Object.values(material ?? {})) if (value?.isTexture) value.dispose();
    geometry?.dispose();
    skeleton?.dispose();
  });
}
