"""How a message was read, in plain words, with the pictures and the figures behind them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.results import OFF_TOPIC, Match, Neighbour
from fuzzy_component.encoding.tags import ABSENT, ASKED
from fuzzy_component.lexicon.entries import INFERRED
from fuzzy_component.reading import Reading
from rasa_bot import pictures, wording
from rasa_bot.actions import naming, phrases, rewording
from rasa_bot.actions.base import Reply, Turn
from rasa_bot.actions.conversation import Message, is_the_bots_own
from rasa_bot.wording import intent_name, listed, percent, quote

OFFERED = 3
_NO_RIVAL = 0.01
_GRADES = ((0.65, "far towards {}"), (0.38, "clearly towards {}"), (0.1, "a little towards {}"))
_ANSWERS = {"yes": "a yes", "no": "a no", "unsure": "a maybe", None: "its answer"}
_CAUSES = {
    "approval": "How pleased you sound",
    "position": "The degree that you imply",
    "strength": "How strongly you put it",
    "wanting": "Whether you ask for something",
    "refusing": "Whether you turn something down",
    "asking": "Whether you ask or tell",
    "direction": "The direction that you ask for",
    "presence": "Whether it is there or not",
    "change": "The way that it has changed",
    "number": "Your number",
}

Ranking = Sequence[tuple[str, float]]


@dataclass(frozen=True)
class Case:
    """The message to explain, as the running model reads it."""

    turn: Turn
    message: Message
    match: Match

    @property
    def matcher(self) -> IntentMatcher:
        return self.turn.matcher

    @property
    def ranking(self) -> Ranking:
        return own_ranking(self.match)

    @property
    def chosen(self) -> str:
        return self.ranking[0][0]

    def nearest(self, intent: str) -> Neighbour | None:
        found = (near for near in self.match.nearest if near.intent == intent)
        return next(found, None) or self.matcher.nearest(self.message.text, intent)

    def example(self, intent: str) -> str:
        near = self.nearest(intent)
        return wording.example(near.text) if near else ""

    def label(self, intent: str) -> str:
        return naming.label(intent, self.message.text, self.turn)

    def title(self, intent: str) -> str:
        return self.label(intent).strip('"')


def own_ranking(match: Match) -> Ranking:
    """The ranking without the skills, which a guest would not think of as meanings."""
    return [(intent, chance) for intent, chance in match.ranking if is_the_bots_own(intent)]


def reasons(case: Case) -> Reply:
    (intent, _), *others = case.ranking
    said = quote(case.message.text)
    lead = f"I read {said} as {case.label(intent)}"
    if case.match.question:
        return _illustrated(_as_a_reply(case), case)
    if case.message.filled_a_form:
        lead = f"I took {said} as your answer to my question; alone it would be "
        lead += case.label(intent)
    elif case.message.intent != intent:
        then = case.label(case.message.intent)
        lead = f"I read {said} as {then} then, but would now say {case.label(intent)}"
    example = case.example(intent)
    if example and intent in case.turn.labels:
        lead += f": it is most like my example {example}"
    elif example:
        lead += ", the closest of my examples"
    sentences = [f"{lead}.", *filter(None, [_understood(case), _degrees(case)])]
    if others:
        far = ", far behind" if others[0][1] < _NO_RIVAL else ""
        sentences.append(f"My next guess was {case.label(others[0][0])}{far}.")
    return _illustrated(" ".join(sentences), case)


def _as_a_reply(case: Case) -> str:
    """What the question made of a message that could not stand without it."""
    lead = (
        f"After my question {quote(case.match.question or '')}, I took {quote(case.message.text)}"
    )
    meant = "" if case.message.filled_a_form else f", and so as {case.label(case.chosen)}"
    reading = phrases.leading(case.match.degrees)
    if reading and (case.message.filled_a_form or not case.match.answer):
        effects = f" {wording.effects(reading)}." if reading.steps else ""
        return f"{lead} as {_plainly(reading, case)}{meant}.{effects}"
    return f"{lead} as {_ANSWERS[case.match.answer]}{meant}."


def _understood(case: Case) -> str:
    reading = phrases.leading(_hedged(case.match) or case.match.degrees)
    if not reading or reading.scale not in case.turn.lexicon.scales or reading.presence == ASKED:
        return ""
    if reading.wished:
        end = case.turn.lexicon.scale(reading.scale).ends[reading.value > 0]
        return f"I took {quote(reading.text)} as a wish for a change towards {end}."
    return f"I took {quote(reading.text)} as {_plainly(reading, case)}."


def _plainly(reading: Reading, case: Case) -> str:
    if reading.presence == ABSENT:
        return "none at all"
    ends = case.turn.lexicon.scale(reading.scale).ends
    forms = (form for least, form in _GRADES if abs(reading.value) > least)
    return next(forms, "between {} and {}".format(*ends)).format(ends[reading.value > 0])


def _degrees(case: Case) -> str:
    """What the hedges did, and what the message reads as when it is scored again without them."""
    hedged = _hedged(case.match)
    if not hedged:
        reading = phrases.leading(case.match.degrees)
        if reading and reading.entry.source.startswith(INFERRED):
            suggests = reading.entry.source.rpartition(" ")[2]
            inference = f"{quote(reading.text)} suggests {suggests}"
            return f"You stated no degree, so I inferred one: {inference}."
        if not case.match.by_topic or not case.match.axis:
            return ""
        cause = _CAUSES[case.match.axis]
        if reading and case.match.axis in ("position", "strength"):
            cause = f"The strength of {quote(reading.text)}"
        return f"{cause} ruled out {case.label(case.match.by_topic)}."
    steps = [step for reading in case.match.degrees for step in reading.steps]
    plain = rewording.without(case.matcher.reader.read(case.message.text), steps)
    otherwise = [intent for intent, _ in own_ranking(case.matcher.match(plain))[:1]]
    told = "; ".join(map(wording.effects, hedged))
    if otherwise in ([], [case.chosen]):
        return f"{told}."
    them = "it" if len(steps) == 1 else "them"
    return f"{told}, and without {them} I would have said {case.label(otherwise[0])}."


def contrast(case: Case, rival: str, gloss: str) -> Reply:
    chances, chosen = dict(case.ranking), case.chosen
    if rival == chosen and case.message.intent == OFF_TOPIC:
        return closest(case)
    if rival == chosen:
        return reasons(case)
    ours, theirs = (case.example(intent) for intent in (chosen, rival))
    sentences = [
        f"{quote(case.message.text)} fits {case.label(chosen)} better than {case.label(rival)}"
        f"{gloss}: {percent(chances[chosen])} against {percent(chances[rival])}."
    ]
    if ours and theirs and chosen in case.turn.labels:
        sentences.append(f"My closest examples of the two are {ours} and {theirs}.")
    sentences.append(_difference(case, rival))
    ranking = [(chosen, chances[chosen]), (rival, chances[rival])]
    return _illustrated(" ".join(filter(None, sentences)), case, ranking)


def _difference(case: Case, rival: str) -> str:
    """What sets the message apart from the rival's closest example: its degree, or its words."""
    near, ours = case.nearest(rival), phrases.leading(case.match.degrees)
    stated = case.matcher.reader.read(near.text).degrees if near else []
    theirs = phrases.leading([r for r in stated if ours and r.scale == ours.scale])
    if ours and theirs and abs(ours.felt - theirs.felt) > 0.1:
        strength = "is stronger than" if abs(ours.felt) > abs(theirs.felt) else "is milder than"
        relation = "points the other way from" if ours.felt * theirs.felt < 0 else strength
        return f"Your {quote(ours.text)} {relation} its {quote(theirs.text)}."
    return _understood(case)


def closest(case: Case) -> Reply:
    offered = [intent for intent, _ in case.ranking[:OFFERED]]
    example = case.example(offered[0])
    like = f"My closest example is {example}. " if example else ""
    text = (
        f"I wasn't sure enough of any meaning for {quote(case.message.text)}. {like}"
        f"Did you mean {listed(map(case.label, offered), 'or')}?"
    )
    buttons = [{"title": case.title(i), "payload": _payload(case, i)} for i in offered]
    return Reply(text, buttons, [_bars(case.ranking, case)], numbers=_numbers(case))


def _payload(case: Case, intent: str) -> str:
    """`/faq` would not say which answer is wanted, so a retrieval intent sends an example."""
    responses = case.turn.domain.get("responses") or {}
    retrieves = any(name.startswith(f"utter_{intent}/") for name in responses)
    near = case.nearest(intent) if retrieves else None
    return near.text if near else f"/{intent}"


def _illustrated(text: str, case: Case, ranking: Ranking = ()) -> Reply:
    drawn, line = [_bars(ranking or case.ranking, case)], ""
    if reading := phrases.leading(_hedged(case.match) or case.match.degrees):
        drawn.insert(0, pictures.hedge_effect(case.turn.lexicon.scale(reading.scale), reading))
        line = wording.reading_scale(reading, case.turn.lexicon)
    return Reply(text, (), drawn, line, _numbers(case, ranking))


def _numbers(case: Case, ranking: Ranking = ()) -> str:
    lines = []
    for intent, chance in (ranking or case.ranking)[:2]:
        near = case.nearest(intent)
        like = f"; similarity {near.similarity:.2f} to {wording.example(near.text)}" if near else ""
        lines.append(f"{intent_name(intent)}: confidence {chance:.2f}{like}.")
    for reading in _hedged(case.match) or case.match.degrees[:2]:
        lines += wording.moves(reading) or [wording.position(reading)]
    return "\n".join(lines)


def _hedged(match: Match) -> list[Reading]:
    """The hedged readings that a short answer has room for."""
    hedged = sorted((r for r in match.degrees if r.steps), key=lambda r: -r.weight)
    return hedged[: 2 if sum(len(r.steps) for r in hedged[:2]) <= 4 else 1]


def _bars(ranking: Ranking, case: Case) -> pictures.Picture:
    bars = [(case.title(intent), chance) for intent, chance in ranking[:OFFERED]]
    return pictures.ranking("What you may have meant", bars, percent=True)
