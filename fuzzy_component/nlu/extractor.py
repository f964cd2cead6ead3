"""Degree readings as Rasa entities."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Dict, List

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.nlu.constants import ENTITIES
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from fuzzy_component import project
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import Lexicon, user
from fuzzy_component.nlu.component import READINGS, FuzzyComponent, plain_errors, text_of
from fuzzy_component.reading import Reader, Reading

_FILE = "lexicon.json"
_MOST_ENTITIES = 20


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR], is_trainable=True)
class FuzzyDegreeExtractor(FuzzyComponent, EntityExtractorMixin):
    """Gives "very cold" as the entity `temperature` with the value -0.81."""

    _reader: Reader

    @staticmethod
    def get_default_config() -> Dict[str, Any]:
        return {"lexicon": None, "scales": None}

    def train(self, training_data: TrainingData) -> Resource:
        """Store the lexicon, so that the model does not depend on the project's files."""
        with plain_errors():
            lexicon = project.lexicon_for(self._config)
            _check_scales(self._config["scales"], lexicon)
        with self._storage.write_to(self._resource) as folder:
            (folder / _FILE).write_text(json.dumps({"version": user.FORMAT, **lexicon.spec}))
        return self._resource

    def _restore(self, folder: Path) -> None:
        self._reader = Reader(Lexicon(json.loads((folder / _FILE).read_bytes())))

    def process(self, messages: List[Message]) -> List[Message]:
        scales = self._config["scales"]
        for message in messages:
            # The classifier's readings know the bot's jargon, so they are used where they exist.
            readings = None if self._config["lexicon"] else message.get(READINGS)
            if readings is None:
                readings = self._reader.read(text_of(message)).degrees
            wanted = [r for r in readings if scales is None or r.scale in scales][:_MOST_ENTITIES]
            # A slot takes the last entity of its name, so the leading reading goes last.
            found = [self._entity(r) for r in sorted(wanted, key=lambda r: r.weight)]
            message.set(ENTITIES, [*message.get(ENTITIES, []), *found], add_to_output=True)
        return messages

    def _entity(self, reading: Reading) -> Dict[str, Any]:
        return {
            "entity": reading.scale,
            "start": reading.start,
            "end": reading.end,
            "value": round(reading.value, 3),
            "interval": [round(end, 3) for end in reading.interval],
            "text": reading.text,
            "target": reading.target,
            "wished": reading.wished,
            "extractor": self.name,
        }


def _check_scales(scales: Any, lexicon: Lexicon) -> None:
    """A misspelt scale would otherwise give no entity, and no sign of why."""
    if not isinstance(scales, list | None):
        raise InputError("`scales` must be a list, such as [temperature, quality].")
    for name in map(str, scales or ()):
        # Outside the named scales, a scale is called after one of its own words.
        if name not in lexicon.scales and all(e.scale != name for e in lexicon.senses(name)):
            named = ", ".join(sorted(lexicon.scales))
            raise InputError(f"`scales` lists '{name}', which is no scale. The scales are {named}.")
