"""The intent classifier as a Rasa graph component."""

from __future__ import annotations

from functools import cache, partial
from pathlib import Path
from typing import Any, Dict, List, Optional

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.classifiers.diet_classifier import DIETClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from fuzzy_component import project
from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.results import EXPLANATION_KEY, Match
from fuzzy_component.lessons.live import LiveMatcher
from fuzzy_component.lessons.origin import Origin, store_named
from fuzzy_component.nlu import caller
from fuzzy_component.nlu.component import FIND, FuzzyComponent, plain_errors, text_of
from fuzzy_component.nlu.denials import mark_denied
from fuzzy_component.nlu.questions import pending_question
from fuzzy_component.skill_names import CORRECTION, SKILL_INTENT


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=True)
class FuzzyIntentClassifier(FuzzyComponent, IntentClassifier):
    """Classifies by hedge-aware similarity to the training examples, and says why."""

    leftover_options = frozenset(DIETClassifier.get_default_config())
    live: LiveMatcher

    @staticmethod
    def get_default_config() -> Dict[str, Any]:
        return {**project.MATCHER_DEFAULTS, "lessons": None, "denials": True}

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> Optional[str]:
        with plain_errors():
            return f"{super().fingerprint_addon(config)} {caller.assistant_id()}"

    def train(self, training_data: TrainingData) -> Resource:
        """Index the examples. A refit takes seconds, so `--finetune` does the same."""
        examples = [(m.get(TEXT) or "", m.get(INTENT)) for m in training_data.intent_examples]
        with plain_errors():
            pairs = [pair[:3] for pair in project.pairs_for(self._config)]
            origin = Origin(caller.assistant_id(), store_named(self._config["lessons"]), pairs)
            measure = project.fitted_measure_for(self._config, (text for text, _ in examples))
            matcher = IntentMatcher.train(examples, measure, project.WORK_FOLDER)
        with self._storage.write_to(self._resource) as folder:
            matcher.save(folder)
            origin.save(folder)
        return self._resource

    def _restore(self, folder: Path) -> None:
        # `rasa test` judges the model, and must give the same result wherever it is run.
        origin = Origin() if caller.is_testing() else Origin.load(folder)
        self.live = LiveMatcher(IntentMatcher.load(folder), origin)
        self.live.current()

    def process(
        self, messages: List[Message], tracker: Optional[DialogueStateTracker] = None
    ) -> List[Message]:
        matcher, question = self.live.current(), pending_question(tracker)
        for message in messages:
            match = matcher.match(text_of(message), question)
            ranking = [{"name": name, "confidence": chance} for name, chance in match.ranking]
            intent = {"name": match.intent, "confidence": match.confidence}
            message.set(INTENT, intent, add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
            message.set(EXPLANATION_KEY, match.explanation(), add_to_output=True)
            text = _stated(text_of(message), match)
            message.set(FIND, cache(partial(matcher.finder.find, text, match.question)))
            if self._config["denials"]:
                mark_denied(message, message.get(FIND))
        return messages


def _stated(text: str, match: Match) -> str:
    """A request to a skill only mentions degrees, but a correction states what was meant."""
    if match.intent == CORRECTION and match.mentions:
        start, end = match.mentions[-1]
        return text[start:end].rjust(end)
    return "" if (match.intent or "").startswith(SKILL_INTENT) else text
