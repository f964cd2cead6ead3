"""Write the demo assistant into a folder. Nothing is overwritten."""

from __future__ import annotations

import argparse
import shutil
from pathlib import Path

import rasa_bot
from fuzzy_component.errors import InputError

_PARTS = ("config.yml", "domain.yml", "endpoints.yml", "credentials.yml", "data", "actions")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR")


def demo_folder() -> Path:
    """A wheel carries the demo inside the package; a checkout has it at its root."""
    package = Path(rasa_bot.__file__).parent
    return package / "demo" if (package / "demo").is_dir() else package.parent


def run(args: argparse.Namespace) -> None:
    demo = demo_folder()
    found = (file for part in _PARTS for file in [demo / part, *sorted((demo / part).glob("*"))])
    for source in filter(Path.is_file, found):
        target = args.folder / source.relative_to(demo)
        if target.exists():
            print(f"kept   {target}")
            continue
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        except OSError as error:
            raise InputError(f"Can't write {target}: {error.strerror}.") from error
        print(f"wrote  {target}")
    print(f"Talk to it with `rasa-fuzzy chat` in {args.folder.resolve()}.")
