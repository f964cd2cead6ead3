"""What the console's page can ask for. Each method takes and gives JSON values."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.results import OFF_TOPIC
from fuzzy_component.errors import InputError
from fuzzy_component.lessons.lesson import Lesson, pseudonym
from fuzzy_component.lessons.live import LiveMatcher
from fuzzy_component.lessons.overlay import latest
from fuzzy_component.pairs.sheets import sheet_text
from rasa_bot.archives import fallback_in
from rasa_bot.audit.pipeline import fallback_of
from rasa_bot.commands.export import as_rows, as_yaml
from rasa_bot.commands.review import described, moment
from rasa_bot.console import history, inbox

if TYPE_CHECKING:
    from rasa.core.agent import Agent

Json = dict[str, Any]

_GROUPS, _TEXTS, _RECENT, _AROUND, _PAIRS = 100, 10, 100, 30, 5
_MOST_REMEMBERED = 5_000


class Desk:
    def __init__(self, live: LiveMatcher, threshold: float) -> None:
        self._live, self._threshold = live, threshold
        self._memory: dict[Any, Any] = {}

    @classmethod
    def of(cls, agent: Agent) -> Desk | None:
        """None for a bot without our classifier. Rasa has no public way to a running component."""
        nodes = agent.processor.graph_runner._instantiated_nodes.values()
        found = (getattr(node._component, "live", None) for node in nodes)
        threshold, _ = fallback_of(fallback_in(agent.processor.model_metadata.as_dict()))
        return next(
            (cls(live, threshold or 0.0) for live in found if isinstance(live, LiveMatcher)), None
        )

    def _matcher(self, accepted: Sequence[Lesson]) -> IntentMatcher:
        """With the lessons that are stored by now, which the classifier has a moment later."""
        if len(self._memory) > _MOST_REMEMBERED:
            self._memory = {}
        return self._live.overlay.matcher(accepted)

    def _groups(
        self, rows: list[history.Row], accepted: Sequence[Lesson], grouped: bool
    ) -> list[inbox.Group]:
        taught = {lesson.key for lesson in accepted}
        groups = inbox.by_text(history.said_in(rows), taught)
        if grouped:
            skim = partial(self._matcher(accepted).skim, memory=self._memory)
            return inbox.by_meaning(groups, skim)
        return groups

    def intents(self) -> Json:
        trained = self._live.trained
        off_topic = OFF_TOPIC if trained.learns_off_topic else None
        return {"intents": trained.intents, "offTopic": off_topic}

    def inbox(self, rows: list[history.Row], grouped: bool = False) -> Json:
        def shown(times: Sequence[inbox.Said]) -> Json:
            text, trouble, _, when, sender = times[0]
            origin = {"time": moment(when), "conversation": pseudonym(sender)[:8]}
            return {"text": text, "trouble": trouble, "count": len(times)} | origin

        trained = self._live.trained
        groups = [
            {
                "count": group.count,
                "texts": list(map(shown, group.texts[:_TEXTS])),
                "suggested": [trained.intents[label] for label in group.suggested],
            }
            for group in self._groups(rows, self._live.store.lessons(), grouped)[:_GROUPS]
        ]
        return {"groups": groups}

    def lessons(self) -> Json:
        store = self._live.store
        accepted = store.lessons()
        rows = [
            described(lesson, self._live, accepted, nearly=False) for lesson in store.lessons(False)
        ]
        rows += [described(lesson, self._live, [], nearly=False) for lesson in reversed(accepted)]
        return {"lessons": rows}

    def change(self, remove: Sequence[int] = (), add: Sequence[Json] = ()) -> Json:
        """Gives the change that takes this one back."""
        store = self._live.store
        accepted = store.lessons()
        stored = {lesson.id: lesson for lesson in (*accepted, *store.lessons(False))}
        new = [self._lesson(fields) for fields in add]
        kept = [lesson for lesson in accepted if lesson.id not in remove]
        ready = self._live.overlay.ready((lesson for lesson in new if lesson.accepted), kept)
        added = store.exchange(remove, [next(ready) if n.accepted else n for n in new])
        self._matcher(store.lessons())
        undo = {"remove": [n.id for n in added], "add": [vars(stored[key]) for key in remove]}
        return {"undo": undo}

    def decide(self, ids: Sequence[int], intent: str | None = None) -> Json:
        """Accept lessons, with another intent if one is given."""
        store = self._live.store
        chosen = [n for n in (*store.lessons(), *store.lessons(False)) if n.id in ids]
        relabelled = (replace(n, intent=intent) if intent and n.intent else n for n in chosen)
        return self.change(ids, [vars(lesson) | {"accepted": True} for lesson in relabelled])

    def _lesson(self, fields: Json) -> Lesson:
        if fields.get("other"):
            lesson = Lesson.pair(fields["text"], fields["other"], fields["rating"])
        else:
            lesson = Lesson.example(fields["text"], fields["intent"])
        lesson = replace(
            lesson,
            accepted=bool(fields.get("accepted", True)),
            teacher=str(fields.get("teacher") or "console"),
            time=float(fields.get("time") or time.time()),
        )
        if lesson.accepted and self._live.overlay.lacks_intent(lesson):
            raise InputError(f"The bot has no intent '{lesson.intent}'.")
        return lesson

    def preview(self, rows: list[history.Row], add: Sequence[Json]) -> Json:
        """The nearest stored examples, and the recent messages, whose intent would change."""
        overlay, accepted = self._live.overlay, self._live.store.lessons()
        new = list(overlay.ready(map(self._lesson, add), accepted))
        before, after = self._matcher(accepted), overlay.with_lessons([*accepted, *new])
        recent = list(dict.fromkeys(said.text for said in history.said_in(rows)))[:_RECENT]
        kinds = dict.fromkeys(recent, "message")
        kinds |= {text: "example" for n in new for text in before.around(n.text, _AROUND)}
        then, now = (self._verdicts(matcher, list(kinds)) for matcher in (before, after))
        moved = zip(kinds.items(), then, now, strict=True)
        return {
            "changes": [
                {"text": text, "kind": kind, "before": old, "after": intent}
                for (text, kind), old, intent in moved
                if old != intent
            ]
        }

    def _verdicts(self, matcher: IntentMatcher, texts: list[str]) -> list[str]:
        return [
            matcher.intents[int(chances.argmax())]
            if chances.max() >= self._threshold
            else OFF_TOPIC
            for chances, _ in matcher.skim(texts, self._memory)
        ]

    def read(self, text: str) -> Json:
        match = self._matcher(self._live.store.lessons()).match(text)
        return {"ranking": match.ranking} | match.explanation()

    def pairs(self, rows: list[history.Row]) -> Json:
        """Each frequent, doubtful message beside its nearest example: either answer places it."""
        accepted, found = self._live.store.lessons(), []
        matcher, rated = self._matcher(accepted), {lesson.key for lesson in accepted}
        for group in self._groups(rows, accepted, grouped=True):
            text = group.texts[0][0].text
            near = matcher.nearest(text, matcher.intents[group.suggested[0]])
            if near and Lesson(text, other=near.text).key not in rated:
                found.append({"text": text, "other": near.text})
            if len(found) == _PAIRS:
                break
        return {"pairs": found}

    def export(self) -> Json:
        """The accepted lessons, as files for `data/`."""
        lessons = latest(self._live.store.lessons())
        examples = [n for n in lessons if n.intent and not self._live.overlay.lacks_intent(n)]
        files = {"taught.yml": as_yaml(examples)} if examples else {}
        if pairs := [lesson for lesson in lessons if lesson.other]:
            files["taught_pairs.csv"] = sheet_text(as_rows(pairs))
        return {"files": files}
