"""The intent classifier as a Rasa graph component."""

from __future__ import annotations

import re
import sys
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
from fuzzy_component.lessons.live import LiveMatcher
from fuzzy_component.lessons.settings import Settings, store_named
from fuzzy_component.matching import IntentMatcher
from fuzzy_component.matching.records import EXPLANATION_KEY
from fuzzy_component.nlu.component import FIND, FuzzyComponent, plain_errors, text_of
from fuzzy_component.nlu.denials import mark_denied
from fuzzy_component.nlu.questions import pending_question
from fuzzy_component.skill_names import SKILL_INTENT


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=True)
class FuzzyIntentClassifier(FuzzyComponent, IntentClassifier):
    """Classifies by hedge-aware similarity to the training examples, and says why."""

    leftover_options = frozenset(DIETClassifier.get_default_config())
    _live: LiveMatcher

    @staticmethod
    def get_default_config() -> Dict[str, Any]:
        return {**project.MATCHER_DEFAULTS, "lessons": None, "denials": True}

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> Optional[str]:
        with plain_errors():
            return f"{super().fingerprint_addon(config)} {_assistant_id()}"

    def train(self, training_data: TrainingData) -> Resource:
        """Index the examples. A refit takes seconds, so `--finetune` does the same."""
        examples = [(m.get(TEXT) or "", m.get(INTENT)) for m in training_data.intent_examples]
        with plain_errors():
            pairs = [pair[:3] for pair in project.pairs_for(self._config)]
            settings = Settings(_assistant_id(), store_named(self._config["lessons"]), pairs)
            measure = project.fitted_measure_for(self._config, (text for text, _ in examples))
            matcher = IntentMatcher.train(examples, measure, project.WORK_FOLDER)
        with self._storage.write_to(self._resource) as folder:
            matcher.save(folder)
            settings.save(folder)
        return self._resource

    def _restore(self, folder: Path) -> None:
        # `rasa test` judges the model, and must give the same result wherever it is run.
        settings = Settings() if sys.argv[1:2] == ["test"] else Settings.load(folder)
        self._live = LiveMatcher(IntentMatcher.load(folder), settings)
        self._live.current()

    def process(
        self, messages: List[Message], tracker: Optional[DialogueStateTracker] = None
    ) -> List[Message]:
        matcher, question = self._live.current(), pending_question(tracker)
        for message in messages:
            match = matcher.match(text_of(message), question)
            ranking = [{"name": name, "confidence": chance} for name, chance in match.ranking]
            intent = {"name": match.intent, "confidence": match.confidence}
            message.set(INTENT, intent, add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
            message.set(EXPLANATION_KEY, match.explanation(), add_to_output=True)
            # A request to a skill only mentions the degrees that it holds.
            text = "" if (match.intent or "").startswith(SKILL_INTENT) else text_of(message)
            message.set(FIND, cache(partial(matcher.finder.find, text, match.question)))
            if self._config["denials"]:
                mark_denied(message, message.get(FIND))
        return messages


def _assistant_id() -> str:
    """Rasa shows a component only its own options, so the id comes from the file being trained."""
    given = re.search(r"\0(?:-c|--config)[\0=]([^\0]+\.ya?ml)", "\0".join(sys.argv))
    config = project.read_yaml(Path(given[1] if given else "config.yml"))
    return str(config.get("assistant_id") or "default")
