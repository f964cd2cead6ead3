PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
READY := .venv/.installed

export RASA_TELEMETRY_ENABLED := false

.PHONY: install chat web test test-slow test-replicas test-packaging bench readers lint lock

install: $(READY)

chat: $(READY)
	@$(BIN)/rasa-fuzzy chat

web: $(READY)
	@$(BIN)/rasa-fuzzy serve

test: $(READY)
	$(BIN)/pytest -n 2 --dist loadfile --ignore tests/replicas --ignore tests/packaging -m "not slow"

test-slow: $(READY)
	$(BIN)/pytest -n 2 --dist loadfile -m slow

# Needs redis-server and PostgreSQL's programs; the tests start both on loopback.
test-replicas: $(READY)
	$(BIN)/pytest tests/replicas

test-packaging: $(READY)
	$(BIN)/pytest tests/packaging

# make bench DATA=folder [RUNS="--systems fuzzy minilm --sets banking77/train_10"]
bench: $(READY)
	$(BIN)/python -m benchmarks.intents $(or $(DATA),$(error Name the data folder: DATA=...)) $(RUNS)

# make readers TRAINING=folder DATA=folder. torch gets an environment apart from Rasa's.
readers:
	test -d .training/venv || $(PYTHON) -m venv .training/venv
	.training/venv/bin/pip install --quiet torch==2.13.0 --editable .
	.training/venv/bin/python -m training $(or $(TRAINING),$(error Name the folder: TRAINING=...)) \
		$(or $(DATA),$(error Name the data folder: DATA=...)) $(RUNS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Pin the dependencies again after a change to pyproject.toml.
lock: $(UV)
	$(UV) pip compile pyproject.toml --extra rasa --group dev --universal --python-version 3.10 \
		--quiet --no-header --no-annotate --output-file requirements.txt

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv

# Without compiled bytecode Rasa starts about three times slower.
$(READY): requirements.txt pyproject.toml | $(UV)
	$(UV) venv --quiet --allow-existing .venv
	$(UV) pip install --quiet --python .venv --compile-bytecode -r requirements.txt -e .
	touch $@
