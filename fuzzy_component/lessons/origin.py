"""What a trained model records about its lessons, so that every process finds the same ones."""

from __future__ import annotations

import json
import os
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from fuzzy_component.errors import InputError, ModelError
from fuzzy_component.lessons.store import url_of

FORMAT = 1
STORE_VARIABLE = "RASA_FUZZY_LESSONS"
"""Overrules the option `lessons` at run time, and keeps a password out of the model."""
DEFAULT_STORE = "lessons.db"
_FILE = "lessons.json"
_SECRET = re.compile(r"(password|passwd|pwd|secret|token|_key)\s*=", re.IGNORECASE)
"""As a parameter of a URL, or in one of libpq's `name=value` strings."""


@dataclass(frozen=True)
class Origin:
    assistant: str = ""
    store: str | None = None
    """A file or a URL. None switches teaching off."""
    pairs: list[tuple[str, str, float]] = field(default_factory=list)
    """The rated pairs that the model was fitted to."""

    @property
    def place(self) -> str | None:
        """The store to use now."""
        place = os.environ.get(STORE_VARIABLE, "").strip() or self.store
        return place if self.store and place != "off" else None

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(json.dumps({"format": FORMAT, **asdict(self)}), "ascii")

    @classmethod
    def load(cls, folder: Path) -> Origin:
        """A matcher that the library saved has no origin, and so no lessons."""
        if not (folder / _FILE).is_file():
            return cls()
        try:
            stored = json.loads((folder / _FILE).read_bytes())
            if stored.pop("format") > FORMAT:
                raise ModelError("The model has a newer format. Upgrade rasa-fuzzy.")
            return cls(**stored)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise ModelError(f"The model's {_FILE} is damaged. Train it again.") from error


def store_named(option: Any) -> str | None:
    """The checked value of the option `lessons`."""
    if isinstance(option, bool) or option is None:
        return None if option is False else DEFAULT_STORE
    if not isinstance(option, str) or not option.strip():
        raise InputError("`lessons` must be a file name, a PostgreSQL URL or false.")
    if url_of(option).password or _SECRET.search(unquote(option)):
        raise InputError(
            "The option `lessons` holds a password, which every copy of the model would hold too. "
            f"Put the password in PGPASSWORD, or the whole URL in {STORE_VARIABLE}."
        )
    return None if option == "off" else option
