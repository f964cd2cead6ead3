"""Reading a user's texts, and splitting them into words."""

from __future__ import annotations

import gzip
import re
import unicodedata
import zlib
from collections.abc import Iterator
from pathlib import Path

from fuzzy_component.errors import InputError

TEXT_SUFFIXES = ("", ".txt", ".md", ".rst", ".tsv", ".gz")

# What follows an apostrophe is a function word: "room's", "we'll".
_WORD = re.compile(r"([^\W_]+(?:-[^\W_]+)*)(?:['’](\w+))?")


def split_words(text: str) -> list[str]:
    """The words of a text in lower case. A contraction such as "won't" counts as "not"."""
    found = _WORD.findall(unicodedata.normalize("NFKC", text).lower())
    return ["not" if ending == "t" else word for word, ending in found]


def files_in(path: Path) -> list[Path]:
    """The file at `path`, or the text files in that folder and below, without hidden ones."""
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if file.is_file()
        and file.suffix.lower() in TEXT_SUFFIXES
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not files:
        raise InputError(f"{path} holds no text files ({', '.join(TEXT_SUFFIXES[1:])}).")
    return files


def read_lines(file: Path) -> Iterator[str]:
    """The lines of a UTF-8 file, which may be gzipped."""
    opener = gzip.open if file.suffix.lower() == ".gz" else open
    try:
        with opener(file, "rt", encoding="utf-8-sig") as lines:
            yield from lines
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(
            f"Can't read {file}: {getattr(error, 'strerror', '') or error}."
        ) from error


def read_texts(path: Path) -> Iterator[str]:
    """Each file of a folder as one text, or each line of a lone file."""
    files = files_in(path)
    if len(files) == 1:
        return filter(str.strip, read_lines(files[0]))
    return ("".join(read_lines(file)) for file in files)
