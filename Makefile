PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NPM_INSTALL := npm ci --ignore-scripts --no-audit --no-fund

.PHONY: run build package test unit check test-wide bench picture catalogues

run: build
	$(PYTHON) -m tools.serve $(PORT)

build: node_modules/.installed build/libraries/.installed
	PYTHONPATH=build/libraries $(PYTHON) -m tools.build

package: build
	rm -f tussle.zip
	cd dist && $(PYTHON) -m zipfile -c ../tussle.zip *

check: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: check build tests/node_modules/.installed
	$(BIN)/python -m tools.chromium
	$(BIN)/pytest -n 2 --dist worksteal -rs --ignore tests/wide

# The tests that need no browser and no build.
unit: .venv/.installed
	$(BIN)/pytest -n 2 --dist worksteal --ignore tests/e2e --ignore tests/wide --ignore tests/tools/test_freeze.py

# Firefox, WebKit and real wikis, from Debian's packages.
test-wide: build .venv/.installed
	$(BIN)/python -m tools.chromium
	tests/wide/install.sh
	$(BIN)/pytest tests/wide

bench: build .venv/.installed
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.bench $(ROWS)

# After any change to the words, or for a new language.
catalogues: .venv/.installed
	$(BIN)/python -m tools.catalogues

# The README's film of a throw.
picture: build .venv/.installed
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.throw_picture

node_modules/.installed: package-lock.json
	$(NPM_INSTALL)
	touch $@

tests/node_modules/.installed: tests/package-lock.json
	cd tests && $(NPM_INSTALL)
	touch $@

build/libraries/.installed: requirements.txt
	rm -rf build/libraries
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-deps --no-compile --target build/libraries -r $<
	touch $@

.venv/.installed: requirements-dev.txt requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
