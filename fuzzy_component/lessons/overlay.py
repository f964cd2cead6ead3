"""How lessons stand to a trained model, and the matcher that has learnt them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.results import OFF_TOPIC
from fuzzy_component.fitting.fit import learn_words
from fuzzy_component.lessons.lesson import Lesson
from fuzzy_component.pairs.table import RatedPair
from fuzzy_component.text.speller import vocabulary_of

# Two ratings are one within rounding, and contradict each other past a quarter of the range.
_SAME_RATING, _OTHER_RATING = 0.005, 0.25
_SAME_TEXT = 0.95
_EXAMPLES = "examples"
"""Among a pair's entries: its texts that it gives an intent."""


def latest(lessons: Iterable[Lesson]) -> list[Lesson]:
    """The lessons that no later one overrules."""
    return list({lesson.key: lesson for lesson in lessons}.values())


class Overlay:
    def __init__(self, trained: IntentMatcher, pairs: Iterable[Sequence] = ()) -> None:
        """`pairs` are the rated pairs that `trained` was fitted to."""
        self.trained, self._pairs = trained, pairs
        self._last: tuple[list[Lesson], IntentMatcher] = [], trained

    def matcher(self, lessons: Sequence[Lesson]) -> IntentMatcher:
        """The trained matcher with `lessons` laid over it, the later over the earlier."""
        known, matcher = self._last
        if list(lessons) != known:
            matcher = self.with_lessons(lessons) if lessons else self.trained
            self._last = list(lessons), matcher
        return matcher

    def with_lessons(self, lessons: Sequence[Lesson]) -> IntentMatcher:
        """As `matcher`, for lessons that are only tried out."""
        lexicon = self.trained.measure.lexicon
        pairs = [lesson for lesson in lessons if lesson.other]
        held = {lesson.key for lesson in self.absorbed(pairs)}
        spec: dict[str, dict] = {"words": {}, _EXAMPLES: {}}
        for lesson in pairs:
            for part, entries in () if lesson.key in held else lesson.entries.items():
                spec.setdefault(part, {}).update(entries)
        # A scale of the bot's own may have gone since the lesson was taught.
        spec["words"] = {w: e for w, e in spec["words"].items() if e["scale"] in lexicon.scales}
        examples = [*spec.pop(_EXAMPLES).items()]
        examples += [(lesson.text, lesson.intent) for lesson in lessons if lesson.intent]
        extended = lexicon.extended(spec) if any(spec.values()) else None
        return self.trained.with_lessons(examples, extended)

    def ready(self, new: Iterable[Lesson], lessons: Sequence[Lesson]) -> Iterator[Lesson]:
        """New lessons as they take effect after `lessons`: accepted, and pairs with entries."""
        matcher = measure = None
        for lesson in new:
            if lesson.other is None or lesson.rating is None:
                yield replace(lesson, accepted=True)
                continue
            matcher = matcher or self.matcher(lessons)
            measure = measure or matcher.measure
            pair = RatedPair(lesson.text, lesson.other, lesson.rating)
            entries = learn_words(measure, pair, self._vocabulary)
            # Likeness is of one pair's own words, so the next pair need not know of it.
            if words := {part: own for part, own in entries.items() if own and part != "likeness"}:
                measure = measure.remade(measure.lexicon.extended(words))
            # A text that is read rightly, or will be by a new word, needs no lesson of its own.
            inferred = [] if entries.get("synonyms") else matcher.infer([pair]).examples
            if misread := {t: i for t, i in inferred if matcher.match(t).intent != i}:
                entries[_EXAMPLES] = misread
            yield replace(lesson, accepted=True, entries=entries)

    def holds(self, lesson: Lesson) -> bool:
        """Whether the model was trained on this very lesson."""
        return any(_agree(lesson, known, _SAME_RATING) for known in self._trained_on(lesson))

    def absorbed(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        """The lessons that the model was trained on, with the earlier ones that those overrule."""
        held = {
            lesson.key
            for lesson in latest(lessons)
            if self.holds(lesson) and not self.contradicted(lesson, [])
        }
        return [lesson for lesson in lessons if lesson.key in held]

    def lacks_intent(self, lesson: Lesson) -> bool:
        return lesson.intent not in (None, OFF_TOPIC, *self.trained.intents)

    def contradicted(
        self, lesson: Lesson, lessons: Sequence[Lesson], nearly: bool = True
    ) -> Lesson | None:
        """An earlier lesson, or something that the model was trained on, that says otherwise.

        To find one whose text is only `nearly` the same takes the encoder's time.
        """
        earlier = [taught for taught in lessons if taught.key == lesson.key and taught != lesson]
        stored = earlier[-1:] or self._trained_on(lesson)
        if nearly and not stored and lesson.intent:
            near = self.matcher(lessons).match(lesson.text).nearest
            stored = [Lesson(n.text, n.intent) for n in near if n.similarity >= _SAME_TEXT]
        return next((known for known in stored if not _agree(lesson, known, _OTHER_RATING)), None)

    def _trained_on(self, lesson: Lesson) -> list[Lesson]:
        return (self._rated if lesson.other else self._examples).get(lesson.key, [])

    @cached_property
    def _rated(self) -> dict[tuple[str, ...], list[Lesson]]:
        return _by_key(Lesson(a, other=b, rating=rating) for a, b, rating in self._pairs)

    @cached_property
    def _examples(self) -> dict[tuple[str, ...], list[Lesson]]:
        return _by_key(Lesson(text, intent) for text, intent in self.trained.examples)

    @cached_property
    def _vocabulary(self) -> list[str]:
        return vocabulary_of(example.text for example in self.trained.examples)


def _by_key(lessons: Iterable[Lesson]) -> dict[tuple[str, ...], list[Lesson]]:
    found: dict[tuple[str, ...], list[Lesson]] = {}
    for lesson in lessons:
        found.setdefault(lesson.key, []).append(lesson)
    return found


def _agree(one: Lesson, other: Lesson, within: float) -> bool:
    return one.intent == other.intent and abs((one.rating or 0) - (other.rating or 0)) <= within
