#!/usr/bin/env bash
# Train the bundled model from the corpus and any further folders. The same command resumes it.
# It starts from the first release's weights, and keeps their autoencoder.
# Usage: tools/retrain.sh OUTPUT [FOLDER...]
set -euo pipefail
root=$(dirname "$0")/..
output=$1
shift

mkdir -p "$output/released"
git -C "$root" archive 8f73b45:src/bestiary/bundled | tar -x -C "$output/released"

train() {
    bestiary train "$output/dataset" --from "$output/released" -o "$output/run" --stage "$@"
}

bestiary prepare "$root/corpus" "$@" --poses 18 -o "$output/dataset"
train basis
train body --steps 2500
train unet --steps 2800 --rate 0.002
train outline --steps 3000 --outline-width 256
train colour --steps 3000
train partial --steps 2000
train text --steps 1500
train image --steps 1000
