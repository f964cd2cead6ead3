"""Messages that need no scoring: stored examples themselves, and those that fit a template.

A template is an example with gaps, such as "how similar are {} and {}". It lets a request quote
text on any of the bot's own topics. `{}` stands for any words, `{word}` for one content word, and
`{degree}` for a hedge or a graded word. Quotation marks count only in a template that has them.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.entries import GUESSED
from fuzzy_component.reading import Reader, ReadText

GAP = re.compile(r"\{(degree|word|)\}")
_LONGEST_DEGREE = 7
_QUOTES = frozenset("'\"“”*")

Labels = tuple[int, ...]


@dataclass(frozen=True)
class Template:
    fixed: tuple[str, ...]
    """The words before, between and after the gaps."""
    kinds: tuple[str, ...]
    quotes: bool
    label: int

    def gaps(self, words: str) -> list[str] | None:
        """What fills the gaps, found in one pass; `words` starts and ends with a space."""
        first, *middle, last = self.fixed
        if not (words.startswith(first) and words.endswith(last)):
            return None
        rest, found = words[len(first) - 1 : len(words) - len(last) + 1], []
        for part in middle:
            at = rest.find(part, 1)
            found.append(rest[:at].strip() if at > 0 else "")
            rest = rest[at + len(part) - 1 :]
        found.append(rest.strip())
        return found if all(found) else None


@dataclass(frozen=True)
class Known:
    by_text: Mapping[str, Labels] = field(default_factory=dict)
    by_key: Mapping[str, Labels] = field(default_factory=dict)
    templates: Sequence[Template] = ()

    def with_examples(self, rows: Iterable[tuple[str, str, int]], reader: Reader) -> Known:
        """Add rows of text, key and label. They replace what was known of the same texts."""
        by_text: dict[str, Labels] = {}
        by_key: dict[str, Labels] = {}
        templates = list(self.templates)
        for text, key, label in rows:
            if template := _template(text, label, reader):
                templates.append(template)
                continue
            for known, name in ((by_text, text), (by_key, key)):
                if label not in known.get(name, ()):
                    known[name] = (*known.get(name, ()), label)
        templates.sort(key=lambda template: -len("".join(template.fixed).split()))
        return Known({**self.by_text, **by_text}, {**self.by_key, **by_key}, templates)

    def labels(self, read: ReadText, reader: Reader) -> Labels:
        """The intents that hold this very text, or the most exact template that it fits."""
        exact = self.by_text.get(read.text.strip()) or self.by_key.get(read.key)
        if exact or not self.templates:
            return exact or ()
        spaced = (_spaced(read, quotes=False), _spaced(read, quotes=True))
        for template in self.templates:
            if gaps := template.gaps(spaced[template.quotes]):
                if all(_fits(*gap, reader) for gap in zip(gaps, template.kinds, strict=True)):
                    return (template.label,)
        return ()


def _spaced(read: ReadText, quotes: bool) -> str:
    words = ('"' if word in _QUOTES else word for word in read.topic_words)
    return " ".join(["", *(w for w in words if w[0].isalnum() or (quotes and w == '"')), ""])


def _template(text: str, label: int, reader: Reader) -> Template | None:
    if "{" not in text or not GAP.search(text):
        return None
    parts = GAP.split(text)
    fixed = tuple(_spaced(reader.read(part), quotes=True) for part in parts[::2])
    said = "".join(fixed)
    return Template(fixed, tuple(parts[1::2]), '"' in said, label) if said.strip() else None


def _fits(words: str, kind: str, reader: Reader) -> bool:
    if kind == "word":
        return " " not in words and english.classes(words) != "f"
    return not kind or _is_degree(words, reader)


def _is_degree(words: str, reader: Reader) -> bool:
    """Whether the words are a hedge, or one graded word with nothing but its hedges."""
    lexicon = reader.lexicon
    if words in lexicon.hedges_before or words in lexicon.hedges_after:
        return True
    if words.count(" ") >= _LONGEST_DEGREE:
        return False
    return any(
        reading.text == words
        and reading.entry.source != GUESSED
        and (reading.salient or reading.scale == "extent")
        for reading in reader.read(words).readings
    )
