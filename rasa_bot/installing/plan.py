"""Changes to a project, worked out in full before any file is written."""

from __future__ import annotations

import difflib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

import rasa_bot
from fuzzy_component.errors import InputError

_DEMO_PARTS = (
    "config.yml",
    "domain.yml",
    "endpoints.yml",
    "credentials.yml",
    "data",
    "actions",
    "tests/test_stories.yml",
    "tests/held_out.yml",
)
_IGNORED = (
    ".rasa/\nmodels/\nresults/\nlessons.db*\nconversations.db*\nguest_book.jsonl\n__pycache__/\n"
)


@dataclass(frozen=True)
class Change:
    path: Path
    before: str | None
    """None for a new file."""
    after: str | None
    """None for one that is removed."""

    @property
    def kind(self) -> str:
        if self.before is None or self.after is None:
            return "wrote" if self.before is None else "moved"
        if self.before == self.after:
            return "kept"
        return "added" if len(self.after) > len(self.before) else "edited"

    def diff(self) -> list[str]:
        """The changed lines of a file that was there before."""
        if self.before is None or self.after is None:
            return []
        lines = difflib.unified_diff(self.before.splitlines(), self.after.splitlines(), n=1)
        return [line.rstrip("\n") for line in lines][2:]

    def write(self) -> None:
        if self.before != self.after:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                if self.after is None:
                    self.path.unlink()
                else:
                    self.path.write_bytes(self.after.encode())
            except OSError as error:
                raise InputError(f"Can't write {self.path}: {error.strerror}.") from error


@dataclass(frozen=True)
class Plan:
    changes: list[Change]
    notes: list[str] = field(default_factory=list)
    """What the user should know, or has left to do."""


def demo_folder() -> Path:
    """A wheel carries the demo inside the package; a checkout has it at its root."""
    package = Path(rasa_bot.__file__).parent
    return package / "demo" if (package / "demo").is_dir() else package.parent


def demo_plan(folder: Path) -> Plan:
    """The demo assistant's files, where the folder lacks them."""
    demo = demo_folder()
    found = (f for part in _DEMO_PARTS for f in [demo / part, *sorted((demo / part).glob("*"))])
    texts = {source.relative_to(demo): read(source) for source in filter(Path.is_file, found)}
    texts[Path(".gitignore")] = _IGNORED
    changes = [new_file(folder / name, text) for name, text in texts.items()]
    return Plan(changes, [f"Talk to it with `rasa-fuzzy chat` in {folder.resolve()}."])


def new_file(path: Path, text: str) -> Change:
    """A change that writes `text`, unless the file exists."""
    return Change(path, text, text) if path.exists() else Change(path, None, text)


def read(path: Path) -> str:
    """A file's text with its line endings and any byte order mark, so that they are kept."""
    try:
        return path.read_bytes().decode()
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8, which Rasa needs. Save it as UTF-8.") from error


def read_mapping(path: Path) -> dict[str, Any]:
    """A YAML file's sections; none if there is no such file."""
    try:
        data = yaml.safe_load(read(path)) if path.exists() else None
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(data, dict | None):
        raise InputError(f"{path} should hold sections of the form `name:`, and does not.")
    return data or {}
