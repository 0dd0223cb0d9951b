#!/usr/bin/env bash
# Rebuilds the studio's copy of three.js, with only the parts that it uses. Needs npm.
set -euo pipefail
target="$(cd "$(dirname "$0")/.." && pwd)/src/bestiary/studio/page/vendor/three.js"
cd "$(mktemp -d)"
npm install --silent three@0.188.0 esbuild@0.28.2
cat > entry.js <<'END'
export {
  AnimationMixer, Box3, Box3Helper, BufferAttribute, BufferGeometry, DirectionalLight, DoubleSide, GridHelper, Group,
  HemisphereLight, Matrix4, MeshLambertMaterial, PerspectiveCamera, Plane, Points, PointsMaterial, Scene, SkeletonHelper,
  Vector2, Vector3, WebGLRenderer,
} from "three";
export { OrbitControls } from "three/addons/controls/OrbitControls.js";
export { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
END
npx esbuild entry.js --bundle --minify --format=esm --legal-comments=none \
  --banner:js="/* three.js 0.188.0, https://threejs.org
$(cat node_modules/three/LICENSE)
*/" --outfile="$target"
