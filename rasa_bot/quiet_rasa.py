"""Rasa's own command line, without its dependencies' deprecation notices."""

from __future__ import annotations

import warnings
from typing import Any

_show = warnings.showwarning


def _show_unless_noise(message: Any, category: type[Warning], *where: Any) -> None:
    # Filters won't do: importing Rasa switches these warnings back on.
    noise = issubclass(category, DeprecationWarning | FutureWarning | ResourceWarning)
    if not noise and "pkg_resources" not in str(message):
        _show(message, category, *where)


if __name__ == "__main__":
    warnings.showwarning = _show_unless_noise  # type: ignore[assignment]
    from rasa.__main__ import main

    main()
