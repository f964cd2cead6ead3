"""The chat page's options in credentials.yml."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Any

from fuzzy_component import project
from fuzzy_component.errors import InputError

_WHERE = "The chat page (in credentials.yml)"
_PROMPTS = {
    "fuzzy_meaning": 'What does "not bad" mean?',
    "fuzzy_stronger": "Which is stronger, good or excellent?",
}
_FOLLOW_UPS = {"fuzzy_why": "Why?"}


@dataclass(frozen=True)
class PageOptions:
    title: str = "Assistant"
    greeting: str = "How can I help?"
    prompts: tuple[str, ...] | None = None
    """Offered before the first message."""
    follow_ups: tuple[str, ...] | None = None
    """Offered after each reply."""
    allowed_origins: tuple[str, ...] = ()

    @classmethod
    def from_options(cls, options: Any) -> PageOptions:
        if not isinstance(options, dict | None):
            raise InputError(f"{_WHERE} takes indented `option: value` lines.")
        defaults = {field.name: field.default for field in fields(cls)}
        project.check_options(_WHERE, options or {}, defaults)
        given: dict[str, Any] = {}
        for name, value in (options or {}).items():
            if value is not None:
                is_list = not isinstance(defaults[name], str)
                given[name] = _texts(name, value) if is_list else _text(name, value)
        return cls(**given)

    def suggestions(self, intents: Collection[str]) -> tuple[Sequence[str], Sequence[str]]:
        """The prompts and follow-ups. Unless set, they show the skills that the bot has."""

        def chosen(texts: tuple[str, ...] | None, by_skill: dict[str, str]) -> Sequence[str]:
            return [by_skill[i] for i in by_skill if i in intents] if texts is None else texts

        return chosen(self.prompts, _PROMPTS), chosen(self.follow_ups, _FOLLOW_UPS)


def _texts(name: str, value: Any) -> tuple[str, ...]:
    return tuple(_text(name, each) for each in (value if isinstance(value, list) else [value]))


def _text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise InputError(f"{_WHERE} needs text for '{name}', not {value!r}. Put it in quotes.")
    return value
