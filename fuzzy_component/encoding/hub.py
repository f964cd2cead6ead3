"""Getting a model's files from Hugging Face, once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from fuzzy_component.errors import DownloadError

TOKENIZER = "tokenizer.json"
_WAYS_OUT = (
    "Connect once so that it can be downloaded; or name a folder that holds it (`bases:` for the "
    "readers' own, `encoder:` for another); or choose `reader: small`, which needs 23 MB alone, "
    "or `measure: fuse`, which needs nothing."
)


def fetch(repository: str, files: Sequence[str], revision: str | None = None) -> Path:
    """The folder that holds the files. A pinned revision in the cache needs no network."""
    from huggingface_hub import hf_hub_download

    with hub_errors(repository):
        paths = [hf_hub_download(repository, file, revision=revision) for file in files]
    return Path(paths[-1].removesuffix(str(Path(files[-1]))))


@contextmanager
def hub_errors(repository: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The hub client's errors have no common base.
        cause = (str(error).splitlines() or [type(error).__name__])[0]
        raise DownloadError(
            f"Can't get the encoder '{repository}' ({cause}). {_WAYS_OUT}"
        ) from error
