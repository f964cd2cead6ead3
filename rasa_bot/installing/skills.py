"""Adding the chat skills to a bot that exists already."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from fuzzy_component.errors import InputError
from fuzzy_component.skill_names import SKILL_INTENT
from rasa_bot.installing.plan import Change, Plan, demo_folder, new_file, read, read_mapping
from rasa_bot.installing.yaml_edits import with_items, with_value
from rasa_bot.training_data import TrainingExample, read_examples

IMPORT = "import rasa_bot.actions  # noqa: F401  Registers the skills of rasa-fuzzy.\n"
_NEW_DOMAIN = 'version: "3.1"\n'

Edit = Callable[[str], str]


def has_own_bot(folder: Path) -> bool:
    """Whether the folder has a domain, other than an empty one or the demo's."""
    demo = read_mapping(demo_folder() / "domain.yml")
    return any(read_mapping(path) not in ({}, demo) for path in domain_files(folder))


def domain_files(folder: Path) -> list[Path]:
    """The project's domain, as one file or as the files of a folder."""
    single = [path for path in (folder / "domain.yml", folder / "domain.yaml") if path.is_file()]
    return single[:1] or yaml_in(folder / "domain")


def sources() -> list[Path]:
    return sorted((demo_folder() / "data").glob(f"{SKILL_INTENT}*.yml"))


def skill_names() -> list[str]:
    intents = _names(read_mapping(demo_folder() / "domain.yml"), "intents")
    return [name for name in intents if name.startswith(SKILL_INTENT)]


def skills_plan(folder: Path, chosen: Collection[str] = ()) -> Plan:
    """`chosen` names skills or groups of them. With none, a first run adds all."""
    installed = {path.name: path for path in yaml_in(folder / "data")}
    own = _own_examples(folder, {source.name for source in sources()})
    there = [installed[source.name] for source in sources() if source.name in installed]
    held = {example.intent for path in there for example in read_examples(path)}
    intents = [name for name in skill_names() if name in (held or _intents_of(chosen))]
    if chosen and set(intents) != _intents_of(chosen):
        raise InputError("The bot has other skills. Run `rasa-fuzzy init --remove` first.")
    if not there:
        _refuse_taken_names(own, intents)
    changes, notes = [new_file(path, "") for path in there], []
    for source in () if there else sources():
        text, left_out = _without_clashes(source, own)
        if text := _only(intents, text):
            changes.append(new_file(folder / "data" / source.name, text))
            notes += left_out
    changes += _domain_changes(folder, intents, [f"action_{intent}" for intent in intents])
    changes += [_endpoint_change(folder / "endpoints.yml"), _action_change(folder)]
    return Plan(changes, [*notes, *_left_to_do(folder)])


def _intents_of(chosen: Collection[str]) -> set[str]:
    every = skill_names()
    groups = {name.removeprefix(SKILL_INTENT): {name} for name in every}
    groups["teaching"] = groups.pop("teach_intent") | groups.pop("teach_pair") | groups.pop("undo")
    groups["explaining"] = set(every) - groups["teaching"]
    if unknown := sorted(set(chosen) - groups.keys()):
        raise InputError(f"There is no skill '{unknown[0]}'. There are {', '.join(groups)}.")
    return {intent for name in chosen for intent in groups[name]} or set(every)


def _only(intents: Collection[str], text: str) -> str:
    """A skill file without the other skills' examples and rules; empty if that is all of it."""

    def kept(block: re.Match[str]) -> str:
        return (
            block[0] if not set(intents).isdisjoint(re.findall(r"intent: (\w+)", block[0])) else ""
        )

    text = re.sub(r"^- .*\n(?: .*\n)*\n?", kept, text, flags=re.MULTILINE)
    return text if "- intent:" in text else ""


def yaml_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".yml", ".yaml"))


def _own_examples(folder: Path, ours: set[str]) -> list[TrainingExample]:
    found = read_examples(folder) if any((folder / "data").glob("*")) else []
    return [example for example in found if Path(example.file).name not in ours]


def _refuse_taken_names(own: Iterable[TrainingExample], intents: list[str]) -> None:
    for example in own:
        if example.intent in intents:
            raise InputError(
                f"The bot has its own intent '{example.intent}' ({example.place}), and a skill "
                "needs that name. Rename it, then run this again. Nothing was changed."
            )


def _without_clashes(source: Path, own: list[TrainingExample]) -> tuple[str, list[str]]:
    """A skill file without the examples that the bot has too, which stay the bot's."""
    taken = {_plain(example.text): example for example in own}
    clashes = {
        example.line: (example, taken[_plain(example.text)])
        for example in read_examples(source)
        if _plain(example.text) in taken
    }
    lines = enumerate(read(source).splitlines(keepends=True), 1)
    notes = [
        f'Left "{ours.text}" out of {ours.intent}: it belongs to {theirs.intent} ({theirs.place}).'
        for ours, theirs in clashes.values()
    ]
    return "".join(line for number, line in lines if number not in clashes), notes


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[\w{}]+", text.lower()))


def _names(domain: Mapping[str, Any], section: str) -> list[str]:
    """The names in a section, whose items may carry options: `- greet: {use_entities: []}`."""
    items = domain.get(section) or []
    items = items if isinstance(items, list) else [items]
    return [str(name) for item in items for name in (item if isinstance(item, dict) else [item])]


def _domain_changes(folder: Path, intents: list[str], actions: list[str]) -> list[Change]:
    domains = {path: read_mapping(path) for path in domain_files(folder)}
    split = next(iter(domains)).parent != folder
    home = folder / "domain" / "fuzzy_skills.yml" if split else next(iter(domains))
    edits: dict[Path, list[Edit]] = {home: []}
    for section, names in (("intents", intents), ("actions", actions)):
        listed = {name for domain in domains.values() for name in _names(domain, section)}
        missing = [name for name in names if name not in listed]
        edits[home].append(partial(with_items, path=(section,), items=missing))
    # A form would otherwise take "why?" as the answer to its question.
    for path, domain in domains.items():
        for form in _names(domain, "forms"):
            where = ("forms", form, "ignored_intents")
            edits.setdefault(path, []).append(partial(with_items, path=where, items=intents))
    return [_edited(path, each, _NEW_DOMAIN) for path, each in edits.items()]


def _edited(path: Path, edits: Iterable[Edit], blank: str = "") -> Change:
    before = read(path) if path.exists() else None
    text = blank if before is None else before
    try:
        for edit in edits:
            text = edit(text)
    except ValueError as error:
        remedy = "Write it as a plain list or mapping, then run this again. Nothing was changed."
        raise InputError(f"In {path}, {error}. {remedy}") from error
    return Change(path, before, text)


def _endpoint_change(path: Path) -> Change:
    url = read_mapping(demo_folder() / "endpoints.yml")["action_endpoint"]["url"]
    add = partial(with_value, path=("action_endpoint", "url"), value=url)
    return _edited(path, [] if read_mapping(path).get("action_endpoint") else [add])


def _action_change(folder: Path) -> Change:
    """The action server imports every module of `actions`, so a new one is enough."""
    package, module = folder / "actions", folder / "actions.py"
    if module.is_file() and not (package / "__init__.py").is_file():
        sources, target = [module], module
    else:
        sources = sorted(package.rglob("*.py"))
        target = package / ("fuzzy_skills.py" if sources else "__init__.py")
    for source in sources:
        if re.search(r"^import rasa_bot\.actions\b", read(source), re.MULTILINE):
            return new_file(source, IMPORT)
    return _edited(target, [lambda text: f"{text}\n{IMPORT}" if text else IMPORT])


def _left_to_do(folder: Path) -> list[str]:
    config = read_mapping(folder / "config.yml")
    notes = []
    if "FuzzyIntentClassifier" not in str(config.get("pipeline")):
        notes.append(
            "To do: the skills explain fuzzy_component.FuzzyIntentClassifier, so put it in "
            "config.yml's pipeline in place of the present intent classifier."
        )
    # With no policies listed, Rasa fills in its own, RulePolicy among them.
    if config.get("policies") and "RulePolicy" not in str(config["policies"]):
        notes.append("To do: the skills are rules, so add RulePolicy to config.yml's policies.")
    return [*notes, 'Run `rasa-fuzzy chat`, say something, and ask "why?".']
