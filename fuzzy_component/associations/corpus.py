"""Reading a user's texts and n-gram files, and splitting them into words."""

from __future__ import annotations

import gzip
import re
import tempfile
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from fuzzy_component.errors import InputError

TEXT_SUFFIXES = ("", ".txt", ".md", ".rst", ".tsv", ".gz")
NGRAM_SIZE = 5

Ngram = tuple[list[str], int]
"""Some neighbouring words, and how often they were seen."""

# What follows an apostrophe is a function word: "room's", "we'll".
_WORD = re.compile(r"([^\W_]+(?:-[^\W_]+)*)(?:['’](\w+))?")
_SENTENCE_END = re.compile(r"[.!?;]+[\"'’”)]*\s|\n\s*\n")
# Web 1T has "words count"; Google Books "words year count books" or "words year,count,books ...".
_NGRAM_LINE = re.compile(
    r"(?P<words>[^\t]+)(\t\d+\t(?P<year>\d+)\t\d+|(?P<years>(\t\d+,\d+,\d+)+)|\s(?P<count>\d+))"
)
_EDGE = re.compile(r"</?S>|<UNK>|_START_|_END_")
_TAG = re.compile(r"_(NOUN|VERB|ADJ|ADV|PRON|DET|ADP|NUM|CONJ|PRT|X|\.)(_|\s|$)")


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


def ngrams_of(texts: Iterable[str]) -> Iterator[Ngram]:
    """Each sentence's 5-grams, running off its ends so that every word is in five of them."""
    for text in texts:
        for words in filter(None, map(split_words, _SENTENCE_END.split(text))):
            for end in range(1, len(words) + NGRAM_SIZE):
                yield words[max(0, end - NGRAM_SIZE) : end], 1


def ngrams_in(file: Path) -> Iterator[Ngram]:
    """The 5-grams of a text file. No n-gram spans two lines, as a line may be a whole message."""
    for line in read_lines(file):
        if "\t" in line and _NGRAM_LINE.fullmatch(line.strip()):
            raise InputError(f"{file} holds counts, as in {line.strip()[:60]!r}. Add --ngrams.")
        yield from ngrams_of([line])


def read_ngrams(file: Path) -> Iterator[Ngram]:
    """The rows of an n-gram count file in the layout of Web 1T or of Google Books."""
    for number, line in enumerate(map(str.strip, read_lines(file)), 1):
        row = _NGRAM_LINE.fullmatch(line)
        if line and (row is None or len(row["words"].split()) > 2 * NGRAM_SIZE):
            raise InputError(
                f"{file}, line {number}: expected up to {2 * NGRAM_SIZE} words, a tab and a whole "
                f"number, but found {line[:60]!r}."
            )
        # Google Books repeats each n-gram with part-of-speech tags.
        if row and not _TAG.search(row["words"]):
            counts = re.findall(r",(\d+),", row["years"] or "") or [row["year"] or row["count"]]
            yield split_words(_EDGE.sub("", row["words"])), sum(map(int, counts))


def write_table(file: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write tab-separated rows, gzipped so that equal rows give equal bytes."""
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    try:
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            Path(scratch, "table").write_bytes(gzip.compress(text.encode(), mtime=0))
            Path(scratch, "table").replace(file)
    except OSError as error:
        raise InputError(f"Can't write {file}: {error.strerror}.") from error
