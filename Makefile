# Each target sets up what it needs from the lock files, and redoes only what is stale.

HOST = 127.0.0.1
PORT = 8000
# Without one, `make up` keeps the domain in .env, which starts as localhost.
DOMAIN ?=
PYTEST_ARGS =
# One more than two cores can run, since many tests wait for a clock or a server.
WORKERS = 3
CHAOS_ARGS =
BENCHMARK = flat_out

new_enough = $(shell $(1) -c 'import sys; sys.version_info >= (3, 11) and print("$(1)")' 2>/dev/null)
PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11,$(call new_enough,$(name))))

BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
PYTEST = $(BIN)/pytest --numprocesses $(WORKERS) --dist loadgroup --no-loadscope-reorder
RUNTIME := .venv/runtime.stamp
DEV := .venv/dev.stamp
NODE_MODULES := web/node_modules/install.stamp
SITE := services/kittycorner/gateway/site/index.html
SCHEMA := web/src/api/schema.d.ts
# Folders count too: a deleted file shows only in its folder's date.
WEB_SOURCES := $(filter-out $(SCHEMA),$(shell find web -mindepth 1 -name node_modules -prune -o -print))

.PHONY: run district up .env test test-all chaos benchmark lint types build lock clean need-python need-node
.DELETE_ON_ERROR:
.NOTPARALLEL:

run: build
	@exec $(BIN)/kittycorner serve --host $(HOST) --port $(PORT)

district: build
	@exec $(BIN)/python -m deploy.local --host $(HOST) --port $(PORT)

up: .env
	@sh deploy/up.sh

test: lint $(SITE)
	npm --prefix web test
	$(BIN)/python -m tests.rig.installed
	$(BIN)/python -m compileall -q engine services
	$(BIN)/python -c "from kittycorner_engine.search import player; player.warm_up()"
	$(PYTEST) -m "not slow" $(PYTEST_ARGS)

test-all: test
	$(BIN)/python -m tests.rig.installed --all
	$(PYTEST) -m slow $(PYTEST_ARGS)

chaos: $(DEV)
	$(BIN)/python -m tests.chaos $(CHAOS_ARGS)

# A name from tests/benchmarks, and its options: make benchmark BENCHMARK='crowd --seconds 60'
benchmark: $(DEV)
	$(BIN)/python -m tests.benchmarks.$(BENCHMARK)

lint: need-node $(DEV) $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run check
	@before=$$(cksum < $(SCHEMA)) && $(MAKE) --no-print-directory types && [ "$$before" = "$$(cksum < $(SCHEMA))" ] \
		|| { echo "$(SCHEMA) does not match the API. Commit what 'make types' writes." >&2; exit 1; }

types: $(RUNTIME) $(NODE_MODULES)
	npm --prefix web run types

build: need-node $(RUNTIME) $(SITE)

# Keeps the locked versions that still fit pyproject.toml. `make lock UPGRADE=1` takes the newest.
COMPILE = $(UV) pip compile pyproject.toml --group build --universal --python-version 3.11 \
	--no-header --no-annotate --quiet $(if $(UPGRADE),--upgrade)
UV = $(BIN)/uv
lock: | $(BIN)/pip
	@command -v $(UV) >/dev/null || $(PIP) install uv
	$(COMPILE) --output-file requirements/runtime.txt
	$(COMPILE) --extra dev --constraint requirements/runtime.txt --output-file requirements/dev.txt

clean:
	rm -rf .venv web/node_modules $(dir $(SITE)) dist

.env:
	@sh deploy/write-env.sh $@ '$(DOMAIN)'

$(BIN)/pip: | need-python
	$(PYTHON) -m venv .venv

$(RUNTIME): requirements/runtime.txt pyproject.toml | $(BIN)/pip
	$(PIP) install --no-deps --requirement requirements/runtime.txt
	$(PIP) install --no-deps --no-build-isolation --editable .
	@touch $@

$(DEV): requirements/dev.txt $(RUNTIME)
	$(PIP) install --no-deps --requirement requirements/dev.txt
	@$(BIN)/python -m pip check || { echo "The lock files do not match pyproject.toml. Run 'make lock'." >&2; exit 1; }
	@touch $@

$(NODE_MODULES): web/package.json web/package-lock.json | need-node
	npm --prefix web ci --include=dev --no-audit --no-fund
	@touch $@

$(SITE): $(WEB_SOURCES) $(NODE_MODULES)
	npm --prefix web run build

need-python:
	@[ -x $(BIN)/pip ] || [ -n "$(call new_enough,$(or $(PYTHON),false))" ] \
		|| { echo "Kittycorner needs Python 3.11 or newer. Install it, or name it: make PYTHON=/path/to/python" >&2; exit 1; }

# The versions that Vite runs on.
need-node:
	@command -v npm >/dev/null && node --version 2>/dev/null \
		| awk -F '[v.]' '$$2 == 20 && $$3 >= 19 || $$2 == 22 && $$3 >= 12 || $$2 > 22 { fits = 1 } END { exit !fits }' \
		|| { echo "Kittycorner needs Node 20.19+ or 22.12+, with npm. Found: $$(node --version 2>/dev/null || echo none)" >&2; exit 1; }
