"""The SDK's action server, which stops when the command that started it is gone."""

from __future__ import annotations

import os
import signal
import sys
import threading

from rasa_bot import quiet_rasa


def _stop_with_parent() -> None:
    # The parent holds the other end of this pipe, and even `kill -9` closes it.
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    quiet_rasa.hide_deprecations()
    from rasa_sdk.__main__ import main

    main()
