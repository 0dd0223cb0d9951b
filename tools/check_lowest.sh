#!/usr/bin/env bash
# Run the tests with every dependency at the lowest version that pyproject.toml admits.
# Usage: tools/check_lowest.sh [PYTEST ARGUMENTS...]
# PyTorch, which is gigabytes, and the test tools come from .venv, which `make test` sets up. It must be Python 3.11.
set -euo pipefail
cd "$(dirname "$0")/.."
python=${PYTHON:-.venv/bin/python}
lowest=build/lowest

pins=$("$python" - <<'PYTHON'
import pathlib, tomllib

project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]
extras = project["optional-dependencies"]
for requirement in project["dependencies"] + extras["encoders"] + extras["tensorboard"]:
    if not requirement.startswith("torch"):
        print(requirement.replace(">=", "=="))
PYTHON
)
if [[ ! -f $lowest/pins.txt || $(<$lowest/pins.txt) != "$pins" ]]; then
    rm -rf $lowest
    "$python" -m pip install --quiet --no-compile --no-warn-conflicts --target $lowest -r <(echo "$pins")
    echo "$pins" >$lowest/pins.txt
fi
# Plugins that newer versions in .venv announce are not in the older ones.
export PYTEST_DISABLE_PLUGIN_AUTOLOAD=1
PYTHONPATH=$PWD/$lowest:$PWD/src NUMBA_CACHE_DIR=$PWD/$lowest/numba-cache "$python" -m pytest -q "$@"
