"""Choosing the response of a retrieval intent (`faq/x`), in place of Rasa's ResponseSelector."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Dict, List

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.selectors.response_selector import ResponseSelector
from rasa.shared.nlu.constants import (
    INTENT,
    INTENT_RANKING_KEY,
    INTENT_RESPONSE_KEY,
    RESPONSE_SELECTOR,
    TEXT,
)
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from fuzzy_component import project
from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.matcher import MAX_INTENTS, RANKING_LENGTH
from fuzzy_component.errors import InputError, ModelError
from fuzzy_component.nlu.component import FuzzyComponent, plain_errors, text_of

_FORMAT = 1
_FILE, _MATCHER = "selector.json", "matcher"


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=True)
class FuzzyResponseSelector(FuzzyComponent):
    """Matches a message against the examples of the retrieval intents, all or one."""

    leftover_options = frozenset(ResponseSelector.get_default_config())
    _matcher: IntentMatcher | None
    """None in a bot without retrieval intents, whose pipeline may still list a selector."""
    _intents: List[str]
    _responses: Dict[str, List[Dict[str, Any]]]

    @staticmethod
    def get_default_config() -> Dict[str, Any]:
        return {**project.MATCHER_DEFAULTS, "retrieval_intent": None}

    def train(self, training_data: TrainingData) -> Resource:
        only, intents = self._config["retrieval_intent"], sorted(training_data.retrieval_intents)
        examples = [
            (message.get(TEXT) or "", message.get(INTENT_RESPONSE_KEY))
            for message in training_data.intent_examples
            if message.get(INTENT_RESPONSE_KEY) and only in (None, message.get(INTENT))
        ]
        with plain_errors(), self._storage.write_to(self._resource) as folder:
            if only is not None and not examples:
                raise InputError(
                    f"`retrieval_intent` is '{only}', but no example has an intent '{only}/...'. "
                    f"The retrieval intents are: {', '.join(intents) or 'none'}."
                )
            if examples:
                measure = project.fitted_measure_for(self._config, [text for text, _ in examples])
                # The cache holds one set of examples, so the classifier's is left alone.
                cache = project.WORK_FOLDER / self._resource.name
                IntentMatcher.train(examples, measure, cache).save(folder / _MATCHER)
            # `rasa test` searches the cache too, and takes JSON with a key "responses" for data.
            stored = {"format": _FORMAT, "intents": intents, "replies": training_data.responses}
            (folder / _FILE).write_text(json.dumps(stored), "ascii")
        return self._resource

    def _restore(self, folder: Path) -> None:
        stored = json.loads((folder / _FILE).read_bytes())
        if stored["format"] > _FORMAT:
            raise ModelError("The model is from a newer rasa-fuzzy. Upgrade, or train it again.")
        self._intents, self._responses = stored["intents"], stored["replies"]
        self._matcher = IntentMatcher.load(folder / _MATCHER) if self._intents else None

    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            chosen = self._choose(text_of(message))
            output = {**message.get(RESPONSE_SELECTOR, {}), "all_retrieval_intents": self._intents}
            if self._config["retrieval_intent"] is not None:
                output |= chosen
            elif chosen:
                # A selector that was set up for one intent has the last word on it.
                output = chosen | output
                ranked = (intent["name"] for intent in message.get(INTENT_RANKING_KEY, []))
                output["default"] = output[next(i for i in (*ranked, *chosen) if i in chosen)]
            message.set(RESPONSE_SELECTOR, output, add_to_output=True)
        return messages

    def _choose(self, text: str) -> Dict[str, Dict[str, Any]]:
        """Each retrieval intent's own best response, so that `faq` never answers as `chitchat`."""
        rankings: Dict[str, List[Dict[str, Any]]] = {}
        ranked = self._matcher.match(text, most=MAX_INTENTS).ranking if self._matcher else []
        for key, confidence in ranked:
            entry = {INTENT_RESPONSE_KEY: key, "confidence": confidence}
            rankings.setdefault(key.partition("/")[0], []).append(entry)
        return {
            intent: {"response": self._response(ranking[0]), "ranking": ranking[:RANKING_LENGTH]}
            for intent, ranking in rankings.items()
        }

    def _response(self, entry: Dict[str, Any]) -> Dict[str, Any]:
        action = f"utter_{entry[INTENT_RESPONSE_KEY]}"
        return {**entry, "utter_action": action, "responses": self._responses.get(action, [])}
