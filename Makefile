PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
READY := .venv/.installed

export RASA_TELEMETRY_ENABLED := false

.PHONY: install chat web test lint lock

install: $(READY)

chat: $(READY)
	@$(BIN)/rasa-fuzzy chat

web: $(READY)
	@$(BIN)/rasa-fuzzy serve

test: $(READY)
	$(BIN)/pytest -n 2 --dist loadfile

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
