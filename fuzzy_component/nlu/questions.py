"""The bot's question that a message may be answering."""

from __future__ import annotations

import re
from itertools import islice

from rasa.shared.core.events import (
    BotUttered,
    Restarted,
    SessionStarted,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

_ASKS = re.compile(r"\?|\b(rate|score|describe|tell (me|us)|let (me|us) know|scale)\b", re.I)
_MOST_EVENTS = 100


def pending_question(tracker: DialogueStateTracker | None) -> str | None:
    """The last question since the user's last message. One that was rewound does not count."""
    if tracker is None:
        return None
    rewound = 0
    for event in islice(reversed(tracker.events), _MOST_EVENTS):
        if isinstance(event, BotUttered) and isinstance(event.text, str):
            # A form asks, however it words that.
            if _ASKS.search(event.text) or (tracker.active_loop_name and not rewound):
                return event.text
        elif isinstance(event, UserUtteranceReverted | UserUttered):
            rewound += 1 if isinstance(event, UserUtteranceReverted) else -1
        if rewound < 0 or isinstance(event, Restarted | SessionStarted):
            break
    return None
