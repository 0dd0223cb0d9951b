#!/usr/bin/env bash
# Retrain the bundled model from the corpus and any further folders. The same command resumes it.
# Usage: tools/retrain.sh OUTPUT [FOLDER...]
set -euo pipefail
output=$1
shift

bestiary prepare "$(dirname "$0")/../corpus" "$@" --poses 256 -o "$output/dataset"
for budget in autoencoder:9000 outline:11500 unet:20000 partial:6000 colour:2500 text:2500 image:6000; do
    bestiary train "$output/dataset" --stage "${budget%:*}" --steps "${budget#*:}" -o "$output/run"
done
