"""A trained matcher that keeps up with the lesson store, without ever making a caller wait."""

from __future__ import annotations

import logging
import threading
import time
import weakref
from functools import cached_property
from pathlib import Path

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.errors import FuzzyError, InputError
from fuzzy_component.lessons.origin import Origin
from fuzzy_component.lessons.overlay import Overlay
from fuzzy_component.lessons.store import LessonStore

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.1
_RETRY_SECONDS, _FIRST_READ_SECONDS = 0.5, 5.0


class LiveMatcher:
    def __init__(self, trained: IntentMatcher, origin: Origin) -> None:
        self.trained, self.origin = trained, origin
        self.overlay = Overlay(trained, origin.pairs)
        self._matcher, self._revision, self._failing = trained, 0, False
        self._reported: set[int] = set()
        self._watcher: threading.Thread | None = None
        self._starting = threading.Lock()

    @classmethod
    def load(cls, folder: Path) -> LiveMatcher:
        return cls(IntentMatcher.load(folder), Origin.load(folder))

    @cached_property
    def store(self) -> LessonStore:
        """The store, for those who teach and review. Its calls can take seconds, and fail."""
        if self.origin.place is None:
            raise InputError("Teaching is switched off for this bot.")
        return LessonStore(self.origin.place, self.origin.assistant)

    def current(self) -> IntentMatcher:
        """The matcher with the accepted lessons. Only the first call waits for the store."""
        if not (self._watcher and self._watcher.is_alive()) and self.origin.place:
            self._start(self.origin.place)
        return self._matcher

    def _start(self, place: str) -> None:
        with self._starting:
            if self._watcher and self._watcher.is_alive():
                return
            # A thread does not survive a fork, and so only a first watcher is waited for.
            patience = 0 if self._watcher else _FIRST_READ_SECONDS
            store, read = LessonStore(place, self.origin.assistant, True), threading.Event()
            arguments = (weakref.WeakMethod(self._catch_up), store, read)
            self._watcher = threading.Thread(None, _watch, "lessons", arguments, daemon=True)
            self._watcher.start()
            read.wait(patience)

    def _catch_up(self, store: LessonStore) -> float:
        """Learn what has changed, and return how long to rest."""
        try:
            # Read before the lessons, so that a change between the two is seen next time.
            revision = store.revision()
            if revision != self._revision:
                lessons = store.lessons()
                self._matcher, self._revision = self.overlay.matcher(lessons), revision
                for lesson in filter(self.overlay.lacks_intent, lessons):
                    if lesson.id not in self._reported:
                        self._reported.add(lesson.id)
                        logger.warning("Lesson %d is unused: its intent is gone.", lesson.id)
        except Exception as error:  # Whatever is wrong with the lessons, classifying goes on.
            if not self._failing:
                unexpected = not isinstance(error, FuzzyError)
                logger.warning("Keeping the lessons known so far. %s", error, exc_info=unexpected)
            self._failing = True
            return _RETRY_SECONDS
        self._failing = False
        return POLL_SECONDS


def _watch(catch_up: weakref.WeakMethod, store: LessonStore, read: threading.Event) -> None:
    """Poll until the matcher is dropped, as it is when Rasa loads another model."""
    while method := catch_up():
        rest = method(store)
        del method
        read.set()
        time.sleep(rest)
