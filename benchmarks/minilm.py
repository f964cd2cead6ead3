"""The plain-embedding peer: MiniLM's mean-pooled vector, as sentence-transformers computes it."""

from __future__ import annotations

from functools import cache, lru_cache

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.encoder import session_options

LOGISTIC_REGRESSION = {"C": 30.0, "max_iter": 1000}


@cache
def _model() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    folder = BASES["small"].fetch()
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    return tokenizer, onnxruntime.InferenceSession(folder / BASES["small"].file, session_options())


def embed(text: str) -> np.ndarray:
    tokenizer, session = _model()
    ids = np.array([tokenizer.encode(text).ids])
    feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    vector = session.run(None, feed)[0][0].mean(0)
    return vector / np.linalg.norm(vector)


_remembered = lru_cache(maxsize=16)(embed)


def cosine(first: str, second: str) -> float:
    return float(_remembered(first) @ _remembered(second))
