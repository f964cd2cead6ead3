"""A Rasa project's NLU examples, with the place of each, read without Rasa's slow import."""

from __future__ import annotations

import json
import logging
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from fuzzy_component.errors import InputError
from fuzzy_component.project import read_yaml

logger = logging.getLogger(__name__)

# Stories and rules share the folder. Like Rasa, parse only a file that has this key.
_NLU_KEY = re.compile(r"^\s*nlu:", re.MULTILINE)
# [text](entity), [text]{"entity": ...} and [text][{...}, {...}]
_ANNOTATION = re.compile(r"\[([^\]]+)\](?:\([^:)]+(?::[^)]+)?\)|\{[^}]+\}|\[.*?\])")


@dataclass(frozen=True)
class TrainingExample:
    text: str
    """Without its entity annotations."""
    intent: str
    """In full: `faq/x` for a retrieval intent."""
    file: str
    line: int | None = None
    """None in a JSON file."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


def read_examples(path: str | os.PathLike[str]) -> list[TrainingExample]:
    """The examples in a file, in a folder of training data, or in a project's `data` folder."""
    path = Path(path)
    if not path.exists():
        raise InputError(f"There is no training data at {path}: no such file or folder.")
    files = _imported(path / "config.yml")
    if (path / "data").is_dir() and ((path / "config.yml").is_file() or not any(path.glob("nlu*"))):
        path /= "data"
    files = list({file.resolve(): file for file in (*files, *_files(path))}.values())
    examples = [example for file in files for example in _read(file) if example.text]
    if not examples:
        raise InputError(
            f"{path} holds no NLU examples. They are read from the `nlu:` section of .yml and "
            ".yaml files, and from Rasa's .json format."
        )
    return examples


def _imported(config: Path) -> list[Path]:
    """The files of the projects that this one imports, which only Rasa can tell."""
    if "MultiProjectImporter" not in str(read_yaml(config).get("importers")):
        return []
    from rasa.shared.importers.multi_project import MultiProjectImporter

    return sorted(map(Path, MultiProjectImporter(str(config.absolute()))._nlu_paths))


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    for folder, inner, names in os.walk(path, followlinks=True):
        # Rasa reads hidden folders within data/, but those of a whole project hold its tools.
        if "config.yml" in names:
            inner[:] = [name for name in inner if not name.startswith(".")]
        found += (Path(folder, name) for name in names)
    return sorted(file for file in found if file.suffix in (".yml", ".yaml", ".json"))


def _read(file: Path) -> list[TrainingExample]:
    try:
        content = file.read_text("utf-8-sig")
        return list((_from_json if file.suffix == ".json" else _from_yaml)(content, str(file)))
    except OSError as error:
        raise InputError(f"Can't read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8, which Rasa needs. Save it as UTF-8.") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"Mistake in {file}: {error}") from error


def _from_json(content: str, file: str) -> Iterator[TrainingExample]:
    if '"rasa_nlu_data"' not in content:
        return
    try:
        for example in json.loads(content)["rasa_nlu_data"].get("common_examples", []):
            if example.get("intent"):
                yield TrainingExample(example["text"].strip(), example["intent"].strip(), file)
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("`common_examples` must list objects with a text and an intent") from error


def _from_yaml(content: str, file: str) -> Iterator[TrainingExample]:
    if not _NLU_KEY.search(content):
        return
    # Nodes know their lines, and keep an intent named "no" as text.
    section = _fields(yaml.compose(content, yaml.BaseLoader)).get("nlu")
    if section is None or not section.value:
        return
    if not isinstance(section, yaml.SequenceNode):
        raise ValueError(f"line {_line(section)}: `nlu` must be a list of `- intent:` blocks")
    for block in map(_fields, section.value):
        if "intent" in block and "examples" in block and (intent := _text(block["intent"])):
            for text, line in _examples(block["examples"], file):
                yield TrainingExample(_ANNOTATION.sub(r"\1", text).strip(), intent, file, line)


def _examples(node: yaml.Node, file: str) -> Iterator[tuple[str, int]]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            if not isinstance(item, yaml.MappingNode):
                raise ValueError(f"line {_line(item)}: a list of examples needs `examples: |`")
            if field := _fields(item).get("text"):
                yield _text(field), _line(field)
        return
    for line, text in enumerate(_text(node, strip=False).splitlines(), _line(node)):
        if text.startswith("-"):
            yield text[1:], line
        elif text.strip():
            logger.warning("%s:%d is skipped, as in Rasa: it doesn't start with '-'.", file, line)


def _fields(node: yaml.Node | None) -> dict[str, yaml.Node]:
    fields: dict[str, yaml.Node] = {}
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        if fields.setdefault(_text(key), value) is not value:
            raise ValueError(f"line {_line(key)} repeats `{key.value}`")
    return fields


def _text(node: yaml.Node, strip: bool = True) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise ValueError(f"line {_line(node)}: expected text")
    return node.value.strip() if strip else node.value


def _line(node: yaml.Node) -> int:
    """Where a node's content starts: for a block, the line after its `|`."""
    return node.start_mark.line + (2 if getattr(node, "style", None) in ("|", ">") else 1)
