#!/usr/bin/env bash
# Check GLB files with the Khronos validator, and fail on any error or warning. Needs npm.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
npm install --silent --prefix "$scratch" gltf-validator@2.0.0-dev.3.10
NODE_PATH=$scratch/node_modules node - "$@" <<'END'
for (const file of process.argv.slice(2)) {
  require("gltf-validator").validateBytes(new Uint8Array(require("fs").readFileSync(file))).then(({ issues }) => {
    console.log(file, `${issues.numErrors} errors, ${issues.numWarnings} warnings`, ...issues.messages);
    if (issues.numErrors + issues.numWarnings) process.exitCode = 1;
  });
}
END
