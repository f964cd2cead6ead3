"""The intent classifier as a Rasa graph component."""

from __future__ import annotations

from typing import Any, Dict, List

from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.classifiers.diet_classifier import DIETClassifier
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from fuzzy_component import project
from fuzzy_component.matching import IntentMatcher
from fuzzy_component.matching.records import EXPLANATION_KEY
from fuzzy_component.nlu.component import READINGS, FuzzyComponent, plain_errors, text_of


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=True)
class FuzzyIntentClassifier(FuzzyComponent, IntentClassifier):
    """Classifies by hedge-aware similarity to the training examples, and says why."""

    leftover_options = frozenset(DIETClassifier.get_default_config())
    _matcher: IntentMatcher

    @staticmethod
    def get_default_config() -> Dict[str, Any]:
        return dict(project.MATCHER_DEFAULTS)

    def train(self, training_data: TrainingData) -> Resource:
        """Index the examples. A refit takes seconds, so `--finetune` does the same."""
        examples = [(m.get(TEXT) or "", m.get(INTENT)) for m in training_data.intent_examples]
        with plain_errors():
            measure = project.measure_for(self._config)
            self._matcher = IntentMatcher.train(examples, measure, project.WORK_FOLDER)
        with self._storage.write_to(self._resource) as folder:
            self._matcher.save(folder)
        return self._resource

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> FuzzyIntentClassifier:
        component = cls(config, model_storage, resource)
        with plain_errors(), model_storage.read_from(resource) as folder:
            component._matcher = IntentMatcher.load(folder)
        return component

    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            match = self._matcher.match(text_of(message))
            ranking = [{"name": name, "confidence": chance} for name, chance in match.ranking]
            intent = {"name": match.intent, "confidence": match.confidence}
            message.set(INTENT, intent, add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
            message.set(EXPLANATION_KEY, match.explanation(), add_to_output=True)
            message.set(READINGS, match.degrees)
        return messages
