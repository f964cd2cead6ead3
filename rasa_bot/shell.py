"""The Rasa shell's conversation, without its HTTP server.

`rasa shell` posts what is typed to a port that every local program can reach. Here the terminal
is the only way in, which is why its messages count as the operator's.
"""

from __future__ import annotations

import re
import sys
import uuid
from collections.abc import AsyncIterator
from typing import Any

from prompt_toolkit import PromptSession
from rasa.core.channels import console
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.shared.utils.cli import print_info, print_success

from rasa_bot import launch, turns

_PROMPT, _STOP = "Your input -> ", "/stop"


class Terminal(CollectingOutputChannel):
    """Prints each reply as it comes. Buttons are listed, so that typing is never blocked."""

    def __init__(self) -> None:
        super().__init__()
        self.offered: dict[str, str] = {}

    async def _persist_message(self, message: dict[str, Any]) -> None:
        buttons = message.pop("buttons", [])
        console._print_bot_output(message)
        titles = [str(button["title"]) for button in buttons]
        # Where a title holds a number, a typed one could mean it or a place in the list.
        named = any(re.search(r"\d", title) for title in titles)
        for title, button in zip(titles, buttons, strict=True):
            key = f"#{len(self.offered) + 1}" if named else str(len(self.offered) + 1)
            self.offered[title if title.isdecimal() else key] = button.get("payload") or title
            print_info(f"  {title}" if title.isdecimal() else f"  {key}: {title}")
        if buttons:
            print_info(
                f"  (Type {'one of these' if named else 'a number'} to choose, or just go on.)"
            )

    def meant_by(self, typed: str) -> str:
        """The payload of the button that is listed so, or else the text itself."""
        payloads, self.offered = self.offered, {}
        return payloads.get(typed, typed)


async def talk(bot: launch.Bot) -> None:
    sender, terminal = uuid.uuid4().hex, Terminal()
    async with bot.agent() as agent:
        print_success(f"Bot loaded. Type a message and press enter (use '{_STOP}' to exit):")
        async for line in _typed_lines():
            if line == _STOP:
                break
            if line:
                text = terminal.meant_by(line)
                message = UserMessage(text, terminal, sender, input_channel="cmdline")
                await turns.take(agent.handle_message, message, by_operator=True)


async def _typed_lines() -> AsyncIterator[str]:
    if not sys.stdin.isatty():
        for line in sys.stdin:
            print(f"{_PROMPT}{line.strip()}")
            yield line.strip()
        return
    session: PromptSession[str] = PromptSession([("fg:#b373d6", _PROMPT)])
    while True:
        try:
            yield (await session.prompt_async()).strip()
        except (EOFError, KeyboardInterrupt):
            return
