"""The peer "MiniLM + logistic regression" as a Rasa component."""

from __future__ import annotations

from typing import Any, Dict, List

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from sklearn.linear_model import LogisticRegression

from benchmarks import minilm
from fuzzy_component.encoding.learned import softmax


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=True)
class MiniLMClassifier(GraphComponent, IntentClassifier):
    def __init__(self, storage: ModelStorage, resource: Resource) -> None:
        self._storage, self._resource = storage, resource
        self._fitted: dict[str, np.ndarray] = {}

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> MiniLMClassifier:
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> MiniLMClassifier:
        component = cls(model_storage, resource)
        with model_storage.read_from(resource) as folder, np.load(folder / "fit.npz") as fitted:
            component._fitted = dict(fitted)
        return component

    def train(self, training_data: TrainingData) -> Resource:
        examples = training_data.intent_examples
        vectors = [minilm.embed(example.get("text")) for example in examples]
        fit = LogisticRegression(**minilm.LOGISTIC_REGRESSION)
        fit.fit(vectors, [example.get("intent") for example in examples])
        with self._storage.write_to(self._resource) as folder:
            np.savez(folder / "fit.npz", w=fit.coef_, b=fit.intercept_, names=fit.classes_)
        return self._resource

    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            vector = minilm.embed(message.get("text"))
            chances = softmax(self._fitted["w"] @ vector + self._fitted["b"])
            ranking = [
                {"name": str(self._fitted["names"][i]), "confidence": float(chances[i])}
                for i in np.argsort(-chances)[:10]
            ]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
        return messages
