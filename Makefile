# `make` lists what can be done. Every target makes the environment first if it must.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Compiled first, since hundreds of commands are started and some machines tell Python to keep no bytecode.
PYTEST := $(BIN)/python -m compileall -q berlin_kit && $(BIN)/pytest --numprocesses auto --dist worksteal --quiet
NPM_BIN := build/npm/node_modules/.bin
BIOME := $(NPM_BIN)/biome

.PHONY: help demo quick test test-browsers test-windows wheels lint lint-pages format docs stored bench pytest system-tools

help:
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/  make \1: \2/p' Makefile

demo: .venv/installed ## check the built-in content, print a kit, and let bots play a refereed game
	@$(BIN)/python scripts/system_packages.py pango
	$(BIN)/berlin-kit validate content/decks content/variants
	$(BIN)/berlin-kit referee --demo --players Ana,Ben,Cleo --seed 1

test: ## run every check
	@$(MAKE) --no-print-directory --jobs 2 system-tools .venv/installed-dev
	@$(BIN)/python scripts/system_packages.py pango
	@$(MAKE) --no-print-directory --jobs 2 lint pytest

quick: .venv/installed-dev ## run the tests that are not marked as slow
	$(PYTEST) -m "not slow"

test-browsers: .venv/installed-dev .venv/installed-browsers ## run the editor and a phone in Firefox and WebKit
	@$(BIN)/python scripts/system_packages.py pango other-browsers
	xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" $(BIN)/pytest --quiet tests/web/other_browsers

test-windows: .venv/installed-dev ## run the tests on Windows' Python, under Wine
	$(BIN)/mypy --platform win32
	$(BIN)/python scripts/windows_tests.py

wheels: .venv/installed-dev ## prove that Windows and macOS need to compile no dependency
	$(BIN)/python scripts/check_wheels.py

lint: .venv/installed-dev $(BIOME) ## check style, types and the layers of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@$(MAKE) --no-print-directory lint-pages

lint-pages: .venv/installed-dev $(BIOME) ## check the pages' style and types, and that the oldest browsers can run them
	$(BIOME) ci --error-on-warnings
	$(BIN)/python scripts/page_types.py
	$(NPM_BIN)/tsc --project jsconfig.json
	$(NPM_BIN)/es-check checkBrowser 'templates/web/**/*.js' --module --checkFeatures
	node scripts/check_css.js

format: .venv/installed-dev $(BIOME) ## mend what the style checks can mend by themselves
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	$(BIOME) check --write

docs: .venv/installed-dev ## remake the gallery, the screenshot and the list of problem codes
	@$(BIN)/python scripts/system_packages.py pango browser
	$(BIN)/python scripts/problem_codes.py
	$(BIN)/python scripts/gallery.py
	$(BIN)/python scripts/screenshot.py
	$(BIN)/python scripts/home_screenshots.py

stored: .venv/installed-dev ## renew the outputs that the tests keep in tests/stored, to be read in the diff
	RENEW_STORED=1 $(BIN)/pytest --quiet tests/*/test_stored_*.py

bench: .venv/installed-dev .venv/installed-bench ## measure speed and memory beside the peers
	$(BIN)/python -m benchmarks.validating
	$(BIN)/python -m benchmarks.printing
	$(BIN)/python -m benchmarks.pdf_engines
	$(BIN)/python -m benchmarks.simulating
	$(BIN)/python -m benchmarks.previewing
	$(BIN)/python -m benchmarks.editing
	$(BIN)/python -m benchmarks.hosting
	$(BIN)/python -m benchmarks.home
	$(BIN)/python -m benchmarks.importing
	$(BIN)/python -m benchmarks.merging
	$(BIN)/python -m benchmarks.reviewing
	$(BIN)/python -m benchmarks.picture_search
	$(BIN)/python -m benchmarks.exporting

pytest:
	$(PYTEST)

system-tools:
	@$(PYTHON) scripts/system_packages.py browser

$(BIOME): | .venv/installed-dev
	@$(BIN)/python scripts/system_packages.py npm
	npm install --silent --no-save --no-package-lock --prefix build/npm \
		@biomejs/biome@2.6.11 typescript@5.9.3 es-check@9.9.1 doiuse@6.0.6

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(PIP) --editable .
	@touch $@

# The tests need uv anyway, and it takes a third of pip's time.
.venv/installed-dev: pyproject.toml .venv/pyvenv.cfg
	$(PIP) uv
	$(BIN)/python -m uv pip install --quiet --compile-bytecode --python .venv --editable '.[dev]'
	@touch $@ .venv/installed

.venv/installed-%: pyproject.toml .venv/pyvenv.cfg
	$(PIP) --editable '.[$*]'
	@touch $@ .venv/installed
