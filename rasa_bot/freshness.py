"""A model that is true to the project as it stands, by Rasa's own importer and fingerprints."""

from __future__ import annotations

import json
from pathlib import Path

from rasa.engine.recipes.recipe import Recipe
from rasa.engine.training.fingerprinting import calculate_fingerprint_key
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.utils.io import deep_container_fingerprint

from fuzzy_component.project import WORK_FOLDER, read_yaml
from rasa_bot import quiet_rasa

_RECORD = WORK_FOLDER / "trained.json"


def current_model() -> Path:
    """The one that was last trained here if nothing has changed since, and else a new one."""
    last = read_yaml(_RECORD)
    if last and Path(last["model"]).is_file() and last["inputs"] == _inputs():
        print("Loading...", flush=True)
        return Path(last["model"])
    print("Training...", flush=True)
    model = quiet_rasa.train(_domain())
    _RECORD.parent.mkdir(parents=True, exist_ok=True)
    # Taken afterwards, as training may add an id and the default pipeline to config.yml.
    _RECORD.write_text(json.dumps({"version": 1, "inputs": _inputs(), "model": model}))
    return Path(model)


def _domain() -> Path:
    return Path("domain" if Path("domain").is_dir() else "domain.yml")


def _inputs() -> str:
    data = ["data"] if Path("data").exists() else []
    importer = TrainingDataImporter.load_from_config("config.yml", str(_domain()), data)
    config = importer.get_config()
    recipe = Recipe.recipe_for_name(config.get("recipe"))
    filled, _, _ = recipe.auto_configure(None, config)
    nodes = recipe.graph_config_for_recipe(filled, {}).train_schema.nodes.values()
    keys = [
        calculate_fingerprint_key(node.uses, node.uses.get_default_config() | node.config, {})
        for node in nodes
    ]
    parts = importer.get_domain(), importer.get_stories(), importer.get_nlu_data()
    return deep_container_fingerprint([config, keys, *(part.fingerprint() for part in parts)])
