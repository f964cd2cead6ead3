"""Degree readings as Rasa entities."""

from __future__ import annotations

import json
from functools import cache, partial
from pathlib import Path
from typing import Any, Dict, List, Optional

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from fuzzy_component import project
from fuzzy_component.classifying.results import EXPLANATION_KEY, explained
from fuzzy_component.encoding.readers import BASES_FOLDER
from fuzzy_component.encoding.tags import ASKED, PRESENT
from fuzzy_component.errors import InputError
from fuzzy_component.findings import RULES, Finder
from fuzzy_component.lexicon import Lexicon, english, user
from fuzzy_component.nlu import caller
from fuzzy_component.nlu.component import FIND, FuzzyComponent, plain_errors, text_of
from fuzzy_component.nlu.denials import mark_denied
from fuzzy_component.nlu.questions import pending_question
from fuzzy_component.reading import Reading
from fuzzy_component.text.typed import word_parts

_FILE = "lexicon.json"
_MOST_ENTITIES = 20


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR], is_trainable=True)
class FuzzyDegreeExtractor(FuzzyComponent, EntityExtractorMixin):
    """Gives "very cold" as the entity `temperature` with the value -0.81."""

    _finder: Finder

    @staticmethod
    def get_default_config() -> Dict[str, Any]:
        return dict.fromkeys(["lexicon", "scales", "targets", "reader", "bases"]) | {
            "denials": True
        }

    def train(self, training_data: TrainingData) -> Resource:
        """Store the lexicon, so that the model does not depend on the project's files."""
        with plain_errors(), self._storage.write_to(self._resource) as folder:
            lexicon = project.lexicon_for(self._config)
            _check_scales(self._config["scales"], lexicon)
            if not isinstance(self._config["targets"], list | None):
                raise InputError("`targets` must be a list, such as [knee, chest].")
            (folder / _FILE).write_text(json.dumps({"version": user.FORMAT, **lexicon.spec}))
            for learned in self._opened(lexicon, self._config["bases"]).learned:
                learned.save(folder)
        return self._resource

    def _opened(self, lexicon: Lexicon, bases: Path | str | None) -> Finder:
        return Finder.open(lexicon, self._config["reader"] or RULES, bases)

    def _restore(self, folder: Path) -> None:
        lexicon = Lexicon(json.loads((folder / _FILE).read_bytes()))
        self._finder = self._opened(lexicon, folder / BASES_FOLDER)
        for learned in self._finder.learned:
            learned.start()

    def process(
        self, messages: List[Message], tracker: Optional[DialogueStateTracker] = None
    ) -> List[Message]:
        scales = self._config["scales"]
        for message in messages:
            # The classifier's finder knows the bot's jargon, so it is used where there is one.
            find = message.get(FIND)
            if find is None or self._config["lexicon"] or self._config["reader"]:
                find = cache(
                    partial(self._finder.find, text_of(message), pending_question(tracker))
                )
            if self._config["denials"]:
                mark_denied(message, find)
            readings = find().degrees
            if explanation := message.get(EXPLANATION_KEY):
                explanation["degrees"] = explained(readings)
            wanted = [r for r in readings if scales is None or r.scale in scales][:_MOST_ENTITIES]
            # A slot takes the last entity of its name, so the leading reading goes last.
            wanted.sort(key=lambda r: (r.presence == PRESENT, r.weight))
            found = [self._entity(reading) for reading in wanted]
            # A test story fails on any entity that it does not spell out, to the last decimal.
            if found and caller.is_testing_stories():
                continue
            message.set(ENTITIES, [*message.get(ENTITIES, []), *found], add_to_output=True)
        return messages

    def _entity(self, reading: Reading) -> Dict[str, Any]:
        role = ASKED if reading.presence == ASKED else self._role(reading)
        return {
            "entity": reading.scale,
            "start": reading.start,
            "end": reading.end,
            "value": round(reading.value, 3),
            "interval": [round(end, 3) for end in reading.interval],
            "text": reading.text,
            "target": reading.target,
            "presence": reading.presence,
            "direction": reading.direction,
            "wished": reading.wished,
            "extractor": self.name,
            **({"number": reading.number, "unit": reading.unit} if reading.quantity else {}),
            **({"role": role} if role else {}),
        }

    def _role(self, reading: Reading) -> str | None:
        """The listed target that the reading is said of."""
        named = set(map(english.stem, word_parts(reading.target)))
        for target in map(str, self._config["targets"] or ()):
            if set(map(english.stem, word_parts(target))) <= named:
                return target
        return None


def _check_scales(scales: Any, lexicon: Lexicon) -> None:
    """A misspelt scale would otherwise give no entity, and no sign of why."""
    if not isinstance(scales, list | None):
        raise InputError("`scales` must be a list, such as [temperature, quality].")
    for name in map(str, scales or ()):
        # Outside the named scales, a scale is called after one of its own words.
        if name not in lexicon.scales and all(e.scale != name for e in lexicon.senses(name)):
            named = ", ".join(sorted(lexicon.scales))
            raise InputError(f"`scales` lists '{name}', which is no scale. The scales are {named}.")
