#!/usr/bin/env bash
# Install the package outside the checkout, from a wheel and from a git URL, and generate with each.
# The dependencies come from .venv, which `make test` sets up.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
python=$root/.venv/bin/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$python" -m pip wheel --quiet --no-deps --wheel-dir . "$root"
for source in ./bestiary-*.whl "git+file://$root"; do
    rm -rf site animals
    "$python" -m pip install --quiet --no-deps --target site "$source"
    PYTHONPATH=site "$python" - <<'PYTHON'
import sys

def refuse_network(event, _):
    assert event not in ("socket.connect", "socket.getaddrinfo"), "the package used the network"

sys.addaudithook(refuse_network)
import bestiary

assert "/site/" in bestiary.__file__
(animal,) = bestiary.load().generate(species="horse", seed=0)
assert animal.is_watertight
PYTHON
    PYTHONPATH=site site/bin/bestiary generate --species horse -o animals
done
# Once is enough for this, which compiles kernels. It needs the library of clips and the network that orients.
PYTHONPATH=site site/bin/bestiary rig animals/*.glb -o rigged
