"""Messages that need no scoring: stored examples themselves, and those that fit a template."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from fuzzy_component.reading import Reader, ReadText
from fuzzy_component.routing.templates import Span, Template, Templates

Labels = tuple[int, ...]


@dataclass(frozen=True)
class Known:
    by_text: Mapping[str, Labels] = field(default_factory=dict)
    by_key: Mapping[str, Labels] = field(default_factory=dict)
    templates: Templates = field(default_factory=Templates)

    def with_examples(self, rows: Iterable[tuple[str, str, int]], reader: Reader) -> Known:
        """Add rows of text, key and label. They replace what was known of the same texts."""
        by_text: dict[str, Labels] = {}
        by_key: dict[str, Labels] = {}
        templates = list(self.templates.all)
        for text, key, label in rows:
            if template := Template.parse(text, label, reader):
                # Its own text counts too, as `rasa test` sends every example as a message.
                templates.append(template)
                by_text[text] = (label,)
                continue
            for known, name in ((by_text, text), (by_key, key)):
                if label not in known.get(name, ()):
                    known[name] = (*known.get(name, ()), label)
        return Known({**self.by_text, **by_text}, {**self.by_key, **by_key}, Templates(templates))

    def labels(self, read: ReadText, reader: Reader) -> Labels:
        """The intents that hold this very text, or the most exact template that it fits."""
        if exact := self._exact(read):
            return exact
        fit = self.templates.fit(read, reader)
        return (fit[0],) if fit else ()

    def spans(self, read: ReadText, reader: Reader) -> list[Span]:
        """The characters that fill the gaps of the template that decides the text, if one does."""
        fit = None if self._exact(read) else self.templates.fit(read, reader)
        return fit[1] if fit else []

    def _exact(self, read: ReadText) -> Labels:
        return self.by_text.get(read.text.strip()) or self.by_key.get(read.key, ())
