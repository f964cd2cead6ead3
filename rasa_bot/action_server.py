"""The SDK's action server, which stops when the command that started it is gone."""

from __future__ import annotations

import os
import signal
import threading

from rasa_bot import quiet_rasa


def _stop_with_parent(pipe: int) -> None:
    # The parent holds the other end of this pipe, and even `kill -9` closes it.
    os.read(pipe, 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    # On Windows, whatever touches standard input would wait for a read on it to end.
    parent = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_stop_with_parent, args=[parent], daemon=True).start()
    quiet_rasa.hide_deprecations()
    from rasa_sdk.__main__ import main

    main()
