"""How the processor's cores are shared out."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ContextDecorator, ExitStack
from functools import cached_property
from typing import TypeVar

from threadpoolctl import ThreadpoolController

THREADS = min(8, os.cpu_count() or 1)

Given = TypeVar("Given")
Made = TypeVar("Made")


class _SerialBlas(ContextDecorator):
    """Holds BLAS to one thread while any thread is inside.

    A message's products are small, and on a busy machine each waits milliseconds for a helper.
    """

    def __init__(self) -> None:
        self._lock, self._inside, self._limit = threading.Lock(), 0, ExitStack()

    @cached_property
    def _blas(self) -> ThreadpoolController:
        return ThreadpoolController().select(user_api="blas")

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._limit.enter_context(self._blas.limit(limits=1))
            self._inside += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                self._limit.close()


serial_blas = _SerialBlas()


@serial_blas
def in_parallel(make: Callable[[Given], Made], items: Iterable[Given]) -> list[Made]:
    """For work that is mostly numpy's or ONNX Runtime's, which let other threads run."""
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(make, items))
