PYTHON ?= python3
BIN := .venv/bin
# The tests use tiny networks, so several workers of one thread are faster than one worker of several.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n logical --maxprocesses 4 --dist loadfile
KERNEL_TESTS := tests/sdf tests/mesh tests/metrics tests/body/test_isolation.py tests/rigging/test_fitting.py tests/io/test_formats.py tests/io/test_fuzz.py

.PHONY: demo test test-bounds test-lowest lint

demo: .venv/installed
	$(BIN)/bestiary generate -n 12 --action walk --rig --seed 0

test: .venv/installed-dev
	tools/install_chromium.sh $(BIN)/playwright
	$(PYTEST)

# Numba's cache does not record this setting, so the checked kernels need a cache of their own.
test-bounds: .venv/installed-dev
	NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=$(CURDIR)/build/numba-bounds $(PYTEST) -n 0 $(KERNEL_TESTS)

test-lowest: .venv/installed-dev
	tools/install_chromium.sh $(BIN)/playwright
	tools/check_lowest.sh

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -c constraints.txt -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install -c constraints.txt -e ".[all,dev]"
	touch $@
