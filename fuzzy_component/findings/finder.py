"""Asking the readers how a message bears on its question, and what it finds and denies."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fuzzy_component.encoding.learned import ALONE, OTHER, REPLIES, Heard, softmax
from fuzzy_component.encoding.readers import ShippedReader, constants, open_readers
from fuzzy_component.encoding.tags import Tags
from fuzzy_component.findings import by_rule
from fuzzy_component.findings.bare import leans
from fuzzy_component.findings.merging import merged
from fuzzy_component.findings.tagged import tagged
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.reading import Reader, Reading, ReadText, Word

RULES = "rules"
"""In place of a reader's name: the lexicon's rules alone, which need no encoder."""
_STANDS_ALONE = 0.97
"""The small reader settles that a message does not lean on its question, if it is this sure."""
# The logit of a chance of 1 in 20.
_NO_SIGN = -3.0
_MOST_WORDS = 150
"""A reader sees only the start of a text that is much longer."""


class Findings(NamedTuple):
    degrees: list[Reading]
    denied: list[Word]
    """The words of things that the speaker denies or turns down."""


class Reply(NamedTuple):
    """A message that leans on its question."""

    read: ReadText
    kinds: dict[str, float]
    """The chance of each kind of reply, given that it is one."""


@dataclass(frozen=True)
class Finder:
    reader: Reader
    learned: Sequence[ShippedReader] = ()
    """The quickest first. With none, the lexicon's rules decide alone."""

    @classmethod
    def open(
        cls,
        lexicon: Lexicon | None,
        reader: str | None,
        bases: str | os.PathLike[str] | None = None,
    ) -> Finder:
        return cls(Reader(lexicon), () if reader == RULES else open_readers(reader, None, bases))

    def reply(self, read: ReadText, question: str | None) -> Reply | None:
        """None for a message that stands by itself, and so is read the same after any question."""
        asked = self.reader.question(question) if question else None
        if asked is None or not read.topic:
            return None
        read = replace(read, question=asked)
        if not self.learned:
            return Reply(read, {}) if leans(read, self.reader) else None
        for learned in self.learned:
            chances = softmax(learned.encode(Heard.of(read)).reply)
            kinds = dict(zip(REPLIES, chances.tolist(), strict=True))
            if (alone := kinds.pop(ALONE)) > _STANDS_ALONE:
                break
        whole = max(kinds, key=kinds.__getitem__) == OTHER and by_rule.is_whole(read)
        if (alone > 0.5 or whole) and not leans(read, self.reader):
            return None
        return Reply(read, {kind: chance / (1 - alone + 1e-9) for kind, chance in kinds.items()})

    def find(self, text: str, question: str | None = None) -> Findings:
        read = self.reader.read(text)
        reply = self.reply(read, question)
        return self.findings(reply.read if reply else read)

    def findings(self, read: ReadText) -> Findings:
        """By the surest reader, unless a quicker one sees no sign of any."""
        if not self.learned or self._is_for_the_rules(read):
            return Findings(self.degrees(read), by_rule.denied(read))
        for learned in self.learned:
            tags, said = learned.encode(Heard.of(read)).tags, len(read.topic)
            assert tags is not None
            signs = max(tags.anchor[:said].max(), tags.denied[:said].max()) > _NO_SIGN
            if not (signs or read.question or read.degrees):
                break
        assert tags is not None
        ruled, signs_of = by_rule.denied(read), zip(read.topic, tags.denied, strict=False)
        denied = [word for word, logit in signs_of if logit > (_NO_SIGN if word in ruled else 0)]
        return Findings(self.degrees(read, learned.name, tags), denied)

    def degrees(self, read: ReadText, name: str = "", tags: Tags | None = None) -> list[Reading]:
        """The readings, given the tags of the reader of that name, or by rule."""
        ruled = by_rule.readings(read, self.reader)
        if tags is not None and not self._is_for_the_rules(read):
            found = tagged(tags, len(read.topic), constants(name)["scales"])
            # A bare answer is one finding, whether or not the reader saw just one.
            if bare := leans(read, self.reader):
                found = [first._replace(phrase=range(len(read.topic))) for first in found[:1]]
            if found or not bare:
                return merged(read, ruled, found, tags.anchor, self.reader.lexicon)
        return [reading for reading in ruled if reading.salient]

    def _is_for_the_rules(self, read: ReadText) -> bool:
        return not 0 < len(read.topic) <= _MOST_WORDS or by_rule.is_plain(read, self.reader.lexicon)
