"""What the Rasa components share: options, the training cache's key, and one-line errors."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, Dict, List, Optional

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from fuzzy_component import project
from fuzzy_component.errors import FuzzyError
from fuzzy_component.reading import MAX_CHARACTERS

FIND = "fuzzy_find"
"""Where the classifier leaves the call that gives a message's findings. It is not output."""
_REGIONS = ("US", "GB", "AU", "CA", "IE", "IN", "NZ", "SG", "ZA")


@contextmanager
def plain_errors() -> Iterator[None]:
    """Rasa prints this one kind of exception as a line; any other gets a traceback."""
    try:
        yield
    except FuzzyError as error:
        raise InvalidConfigException(str(error)) from error


def text_of(message: Message) -> str:
    """The message's text, or none if it is past the limit: reading blocks every other user."""
    text = message.get(TEXT)
    return text if isinstance(text, str) and len(text) <= MAX_CHARACTERS else ""


class FuzzyComponent(GraphComponent):
    leftover_options: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, config: Dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        with plain_errors():
            known = cls.get_default_config()
            project.check_options(cls.__name__, config, known, cls.leftover_options)
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> GraphComponent:
        component = cls(config, model_storage, resource)
        with plain_errors(), model_storage.read_from(resource) as folder:
            component._restore(folder)
        return component

    def _restore(self, folder: Path) -> None:
        """Read all that `train` wrote, as Rasa removes the folder once the model has loaded."""
        raise NotImplementedError

    @staticmethod
    def supported_languages() -> Optional[List[str]]:
        return ["en", *(f"en{mark}{region}" for mark in "-_" for region in _REGIONS)]

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> Optional[str]:
        return project.fingerprint(config)
