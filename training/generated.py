"""Lines made by rule: from the lexicon, from numbers, from opposites, and from other lines."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import yaml

from fuzzy_component.findings.amounts import AMOUNTS
from fuzzy_component.lexicon import Lexicon, builtin, default_lexicon, english
from fuzzy_component.lexicon.shipped import document, table
from fuzzy_component.reading import Reader
from training.families import (
    GRADED,
    HIGH,
    Class,
    Family,
    Line,
    axes_of,
    default_reader,
    graded_axes,
)

_FRAMES = (
    "it is {p}", "it's {p}", "the {n} is {p}", "the {n} was {p}", "my {n} is {p}", "{p}",
    "the {n} seems {p}", "that {n} was {p}", "{n} is {p} today", "honestly the {n} is {p}",
    "I think the {n} is {p}", "it feels {p}",
)  # fmt: skip
_HEDGES = ("very", "really", "extremely", "a bit", "slightly", "a little", "somewhat", "fairly")
_DENIALS = ("not", "not", "not very", "not at all", "hardly", "far from", "not exactly")
_BANDS = ((-1, -0.74), (-0.64, -0.48), (-0.4, -0.1), (0.1, 0.4), (0.48, 0.64), (0.74, 1))
_RATINGS = ("{k}/{top}", "{k} out of {top}", "a {k} out of {top}", "about {k}/{top}")
_RATED = ("the {n} is {p}", "{n} {p}", "I'd give the {n} {p}", "{p} for the {n}", "my {n} was {p}")
_MEASURED = Path(__file__).parent / "measurements.yml"
_TIMES = ((2880, "days"), (120, "hours"), (20, "minutes"), (1, "mins"))
_NUMBER_WORDS = {value: word for word, value in document("numbers")["words"].items()}
_CLAIMS = (
    "It's {}.", "That's {}.", "He's {}.", "She is {}.", "You're {}.", "I'm {}.", "They were {}.",
    "This is {}, you know.", "We are {} now.", "It was {} at all?", "I know it's {}.",
    "You're {}, right?", "That is {} for us.", "I think she's {}.", "So it's {}?",
)  # fmt: skip
_ORDER_REFUSED = (
    "do not {}", "please don't {}", "no need to {}", "I don't need you to {}", "don't bother to {}",
    "I don't want to {}", "you don't have to {}", "I'd rather not {}", "I no longer need to {}",
    "there's no need to {}", "I don't need to {}", "I decided not to {}",
)  # fmt: skip
_QUESTION_REFUSED = (
    "I don't need to know {}", "no need to check {}", "no need to tell me {}", "never mind {}",
    "I'm not asking {}", "I don't want to know {}", "don't look up {}", "I don't care {}",
)  # fmt: skip
_STOPS = re.compile(r"\b(cancel|stop|skip|unsubscribe|terminate|pause|remove|delete)\b", re.I)
_LEAD_IN = re.compile(
    r"^(?:(?:hi|hello|hey|please|can you|could you|can i|could i|how (?:do|can) i|help me"
    r"|i (?:want|need|would like|'d like)(?: you)? to|i'd like to)\W+)+"
)


def lexicon_families(rng: random.Random) -> Iterator[Family]:
    """Hedged and negated words of each scale, placed by the lexicon's rules."""
    for scale, _ in product(builtin.scales(), range(3)):
        words = [e.word for e in default_lexicon().words_on(scale) if e.pos == "a" and not e.marked]
        hedges = [
            hedge.text
            for hedge in builtin.hedges("before").values()
            if hedge.kind in ("intensifier", "downtoner")
        ]
        if words:
            yield _phrased(scale, words, hedges, default_reader(), rng)


def own_families(rng: random.Random) -> Iterator[Family]:
    """The same in made-up lexicons, or the readers would ignore a user's entries."""
    adjectives = [word for word in table("graded") if english.classes(word)[:1] == "a"]
    for _ in range(70):
        scale = rng.choice(["own", "own", rng.choice(list(builtin.scales()))])
        words = [rng.choice([_nonsense(rng), rng.choice(adjectives)]) for _ in range(16)]
        strengths = {_nonsense(rng) + "ly": rng.uniform(-0.35, 0.45) for _ in range(4)}
        spec = {
            "scales": {"own": {"good": rng.choice(["high", "low", "middle", "none"])}},
            "words": {word: {"scale": scale, "value": rng.uniform(-1, 1)} for word in words},
            "hedges": {
                text: {"kind": "intensifier" if by > 0 else "downtoner", "strength": by}
                for text, by in strengths.items()
            },
        }
        yield _phrased(scale, words, list(strengths), Reader(Lexicon(spec)), rng)


def _nonsense(rng: random.Random) -> str:
    return "".join(rng.choice("bdfgklmprstvz") + rng.choice("aeiou") for _ in range(3)) + "k"


def _noun(scale: str, rng: random.Random) -> str:
    cues = sorted(default_lexicon().scale(scale).cues) if scale != "own" else []
    nouns = [cue for cue in cues if english.classes(cue)[:1] == "n"]
    return rng.choice(nouns or ["thing", "sample", "batch", "coffee", "paper", "signal"])


def _phrased(
    scale: str, words: Sequence[str], hedges: Sequence[str], reader: Reader, rng: random.Random
) -> Family:
    noun, bands = _noun(scale, rng), defaultdict(list)
    for _ in range(70):
        before = rng.choice([[""], _HEDGES, hedges, _DENIALS])
        phrase = f"{rng.choice(before)} {rng.choice(words)}".strip()
        text = rng.choice(_FRAMES).format(n=noun, p=phrase)
        for reading in reader.read(text).degrees[-1:]:
            for band in _BANDS if reading.scale == scale and not reading.wished else ():
                if band[0] <= reading.value <= band[1]:
                    axes = graded_axes(scale, reading.value, reading.approval)
                    bands[band].append(Line(text, axes, reader))
    classes = [
        Class(str(band), lines[:9], sum(band) / 2, lines[0].axes["approval"])
        for band, lines in sorted(bands.items())
    ]
    return Family(noun, GRADED, scale, classes=classes)


def add_numbers(family: Family, rng: random.Random) -> None:
    """Give a family's grades the ratings, or temperatures, that stand where they do."""
    rated = (*AMOUNTS, "quality", "liking", "taste", "comfort", "difficulty", "mood")
    for grade in family.classes if family.scale in (*rated, "temperature") else ():
        for _ in range(2 if grade.position is not None else 0):
            position = (grade.position or 0) + rng.uniform(-0.08, 0.08)
            if family.scale != "temperature":
                said = _rating(
                    max(0, position) if family.scale in AMOUNTS else (position + 1) / 2,
                    rng,
                )
                text = rng.choice(_RATED).format(n=family.topic, p=said)
            else:
                celsius = 21 + 15 * position
                said = rng.choice([f"{celsius:.0f} degrees", f"{celsius * 1.8 + 32:.0f}°F"])
                text = rng.choice(["it's {} in here", "the room is {}", "{} indoors"]).format(said)
            grade.lines.append(Line(text, grade.lines[0].axes))


def measured_families(rng: random.Random) -> Iterator[Family]:
    """Grades whose examples are in words, and whose messages give only a number."""
    for spec, _ in product(yaml.safe_load(_MEASURED.read_bytes()), range(8)):
        family = Family(spec["scale"], GRADED, spec["scale"])
        noun = rng.choice(spec["nouns"])
        for grade in spec["grades"]:
            texts = [f"the {noun} is {words}" for words in rng.sample(grade["words"], 3)]
            for _ in range(5):
                said = _measurement(spec["unit"], rng.uniform(*grade["range"]), rng)
                texts.append(rng.choice(spec["frames"]).format(n=noun, p=said))
            position, approval = grade["at"]
            axes = graded_axes(spec["scale"], position, approval) | grade.get("axes", {})
            family.classes.append(
                Class(str(position), [Line(t, axes) for t in texts], position, approval)
            )
        yield family


def _measurement(unit: str, value: float, rng: random.Random) -> str:
    if unit == "rating":
        return _rating(value, rng)
    if unit == "minutes":
        size, name = next(step for step in _TIMES if value >= step[0])
        return f"{value / size:.0f} {name}"
    digits, fahrenheit = int(unit == "body"), value * 1.8 + 32
    celsius = [f"{value:.{digits}f}{mark}" for mark in (" degrees", "C", "°C", " C", "°")]
    others = [f"{fahrenheit:.{digits}f}{mark}" for mark in ("F", "°F", " F")]
    return rng.choice([*celsius, *others, *[f"{value:.1f}"] * 3 * digits])


def _rating(share: float, rng: random.Random) -> str:
    top = rng.choice([5, 10, 10])
    k = min(top, max(int(share > 0), round(share * top)))
    form = rng.choice(_RATINGS)
    if "/" not in form and rng.random() < 0.4:
        return form.format(k=_NUMBER_WORDS[k], top=_NUMBER_WORDS[top])
    return form.format(k=k, top=top)


def opposites(rng: random.Random) -> Iterator[list[Line]]:
    """Four claims from two antonyms. The first two say the same, and so do the last two."""
    adjectives = {word for word in table("antonyms") if english.classes(word)[:1] == "a"}
    listed = set(default_lexicon().listed)
    for word in sorted(filter(str.isalpha, adjectives)):
        others = [other for other in english.antonyms(word) if other in adjectives]
        affixed = [other for other in others if other.endswith(word)]
        plain = [other for other in others if other in listed and word in listed]
        for other in sorted({*affixed[:1], *rng.sample(plain, min(len(plain), 1))}):
            frame = rng.choice(_CLAIMS)
            claims = word, f"not {other}", other, f"not {word}"
            yield [Line(frame.format(claim), {}) for claim in claims]


def refusal_of(request: str, rng: random.Random) -> str | None:
    """A refusal of an order or a question. Other requests have none."""
    text = _LEAD_IN.sub("", request.lower()).rstrip("?.! ")
    first = text.partition(" ")[0]
    if first in ("what", "when", "where", "how", "which", "who", "why"):
        return rng.choice(_QUESTION_REFUSED).format(text)
    if english.classes(first)[:1] == "v" and english.stem(first) == first:
        return rng.choice(_ORDER_REFUSED).format(text)
    return None


def add_refusals(family: Family, rng: random.Random) -> None:
    """Refusals of an ordinary intent, made from its own lines."""
    refusals = [text for line in family.named("want") if (text := refusal_of(line.text, rng))]
    chosen = rng.sample(refusals, min(len(refusals), 1 + len(family.named("want")) // 10))
    lines = [Line(text, axes_of("refuse", family.kind)) for text in chosen]
    if lines and not family.named("refuse"):
        family.classes.append(Class("refuse"))
    for found in family.classes:
        found.lines += lines if found.name == "refuse" else []


def add_countermands(family: Family, rng: random.Random) -> None:
    """Refusals of an order that is itself a stop or a start: "I don't want to cancel"."""
    for name in {"wish": ["refuse"], "switch": ["more", "less"]}.get(family.kind, []):
        plain = [x.text for x in family.named(name)[:5] if not (x.read.denied or x.read.refuses)]
        texts = [text for line in plain * 2 if (text := refusal_of(line, rng))][:3]
        axes = {"refusing": 0.0} if name == "refuse" else {}
        if texts:
            family.classes.append(Class(f"not {name}", [Line(text, axes) for text in texts]))


def relabel_stops(family: Family) -> bool:
    """An ordinary intent to stop something is itself a refusal, and its refusal is none."""
    wants = family.named("want")
    if 2 * sum(bool(_STOPS.search(line.text)) for line in wants) <= len(wants):
        return False
    for line in wants:
        line.axes = {"refusing": HIGH}
    for line in family.named("refuse"):
        line.axes = {"refusing": 0.0} if _STOPS.search(line.text) else {}
    return True


def gibberish(rng: random.Random, count: int = 400) -> list[Line]:
    """What a cat on the keyboard, or a test of the bot, would type."""
    alphabets = ["qwrtzpsdfghjklxcvbnm", "abcdefghijklmnopqrstuvwxyz", "asdfghjkl", "абвгдежзиклмн"]
    alphabets += ["!?.,;:-#*/", "abcdefxyz0123456789"]

    def word(letters: str) -> str:
        return "".join(rng.choices(letters, k=rng.randint(3, 7)))

    chosen = rng.choices(alphabets, [3, 3, 2, 1, 1, 1], k=count)
    return [Line(" ".join(word(own) for _ in range(rng.randint(1, 3))), {}) for own in chosen]


def add_asides(setting: Sequence[Family], rng: random.Random) -> None:
    """Lines that first deny or refuse a neighbouring thing, which does not change their point."""
    for family in setting:
        name, denial = {"finding": ("present", "absent"), "request": ("want", "refuse")}.get(
            family.kind, ("", "")
        )
        asides = [
            line.text
            for other in setting
            if other is not family
            for line in other.named(denial)[:3]
        ]
        for found in family.classes:
            if found.name == name and asides and (name == "present" or rng.random() < 0.4):
                line = rng.choice(found.lines[:4])
                form = rng.choice(["{0} but {1}", "{0}, {1}", "{0}, just {1}", "{1}, {0}"])
                found.lines.append(Line(form.format(rng.choice(asides), line.text), line.axes))
