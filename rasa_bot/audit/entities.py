"""Degree entities that would stop a bot's stories from matching."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from fuzzy_component import project
from fuzzy_component.lexicon import builtin
from rasa_bot.audit.report import Finding


def steering(
    folder: Path, config: Mapping[str, Any], extractor: Mapping[str, Any]
) -> Iterator[Finding]:
    """Policies see every entity of the domain, and no story foresees when a degree is stated."""
    policies = config.get("policies") or [{}]
    if all(isinstance(p, dict) and p.get("name") == "RulePolicy" for p in policies):
        return
    scales = extractor.get("scales") or list(builtin.scales())
    stories = "".join(file.read_text("utf-8", "replace") for file in _yaml(folder / "data"))
    for file in [folder / "domain.yml", *_yaml(folder / "domain")]:
        for entity in project.read_yaml(file).get("entities") or ():
            name, options = next(iter(entity.items())) if isinstance(entity, dict) else (entity, {})
            steers = not isinstance(options, dict) or options.get("influence_conversation", True)
            foreseen = re.search(rf"entities:\s+- {re.escape(str(name))}\b", stories)
            if name in scales and steers and not foreseen:
                message = f"In {file.name}, the entity {name} influences the conversation."
                yield Finding("steering", message, (), subject=name)


def _yaml(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix in (".yml", ".yaml"))
