"""Hashes that tell whether something has changed."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from functools import cache
from pathlib import Path


def digest(paths: Collection[Path]) -> str:
    """A hash of the contents of files and folders."""
    hashed = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and "__pycache__" not in file.parts:
                hashed.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return hashed.hexdigest()[:32]


@cache
def package_digest() -> str:
    """A hash of this package's code, tables and trained weights."""
    return digest([Path(__file__).parent])


def text_digest(text: str) -> int:
    hashed = hashlib.blake2b(text.encode(errors="replace"), digest_size=8)
    return int.from_bytes(hashed.digest(), "big", signed=True)
