"""Taking the chat skills out of a bot again."""

from __future__ import annotations

import re
from pathlib import Path

from fuzzy_component.errors import InputError
from rasa_bot.installing.plan import Change, Plan, read
from rasa_bot.installing.skills import IMPORT, domain_files, skill_names, sources, yaml_in


def removal_plan(folder: Path) -> Plan:
    """The examples are set aside and not deleted, as the builder may have added to them."""
    ours, changes = {source.name for source in sources()}, []
    for path in (path for path in yaml_in(folder / "data") if path.name in ours):
        names = (path.with_name(f"{path.name}.removed{k or ''}") for k in range(1000))
        aside = next(name for name in names if not name.exists())
        changes += [Change(aside, None, read(path)), Change(path, read(path), None)]
    if not changes:
        raise InputError(f"{folder.resolve()} has no skills to remove.")
    name = rf"""["']?(?:action_)?(?:{"|".join(skill_names())})["']?"""
    listed = (
        rf"^ *- {name} *\r?(?:\n|\Z)|, {name}(?= *[,\]])|(?<=\[){name}(?:, {name})*(?:, |(?=\]))"
    )
    emptied = r"^( *)(?:ignored_intents|actions|intents): *\r?\n(?!(?: *(?:#.*)?\r?\n)* *- )"
    for path in domain_files(folder):
        text = re.sub(listed, "", read(path), flags=re.MULTILINE)
        changes.append(Change(path, read(path), re.sub(emptied, "", text, flags=re.MULTILINE)))
    for path in (folder / "actions.py", *sorted((folder / "actions").rglob("*.py"))):
        if path.is_file() and IMPORT in read(path):
            changes.append(Change(path, read(path), read(path).replace(IMPORT, "")))
    left = [path for path in yaml_in(folder / "data") if path.name not in ours]
    notes = [f"To do: {p} still names a skill." for p in left if re.search(rf"\b{name}\b", read(p))]
    return Plan(changes, [*notes, "Train again for this to take effect."])
