"""List the lessons that wait for review, and accept or reject them."""

from __future__ import annotations

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fuzzy_component.errors import InputError
from rasa_bot.commands import options

if TYPE_CHECKING:
    from fuzzy_component.lessons.lesson import Lesson
    from fuzzy_component.lessons.live import LiveMatcher


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ids: dict[str, Any] = {"nargs": "+", "action": "extend", "default": [], "metavar": "ID"}
    parser.add_argument("--accept", **ids, help="put waiting lessons, or `all`, into effect")
    parser.add_argument("--reject", **ids, help="delete waiting lessons, or `all`")
    parser.add_argument("--remove", **ids, help="delete accepted lessons, or `all`")
    parser.add_argument(
        "--prune", action="store_true", help="delete the lessons that the model was trained on"
    )
    parser.add_argument("--accepted", action="store_true", help="list the accepted lessons")
    add_model(parser)
    options.add_json(parser)


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        type=Path,
        default=Path("models"),
        help="the trained model whose lessons are meant (default: the newest in models/)",
    )


def run(args: argparse.Namespace) -> None:
    from rasa_bot.archives import load_live

    live = load_live(args.model)
    done = _decide(args, live)
    accepted = live.store.lessons()
    shown = accepted if args.accepted else live.store.lessons(accepted=False)
    rows = [described(lesson, live, [] if args.accepted else accepted) for lesson in shown]
    lines = [f"{verb.capitalize()} {len(ids)}." for verb, ids in done.items() if ids]
    for lesson, row in zip(shown, rows, strict=True):
        lines.append(
            f"{lesson.id:>5}  {row['time'] or '':16}  {row['conversation']}  {lesson.told()}"
        )
        lines += [f"       ({row['note']})"] if row["note"] else []
    if args.accepted:
        lines.append(f"Accepted lessons: {len(shown)}. Delete with --remove ID.")
    elif shown:
        lines.append(f"Waiting: {len(shown)}. Decide with --accept ID or --reject ID.")
    else:
        lines.append(f"No lesson is waiting. Accepted lessons: {len(accepted)} (see --accepted).")
    if unused := [str(lesson.id) for lesson in filter(live.overlay.lacks_intent, accepted)]:
        lines.append(f"Accepted but unused, as their intent is gone: {', '.join(unused)}.")
    options.show(args, done | {"lessons": rows}, "\n".join(lines))


def _decide(args: argparse.Namespace, live: LiveMatcher) -> dict[str, list[int]]:
    """Check every id before anything changes, then carry the decisions out."""
    from tqdm import tqdm

    store, overlay = live.store, live.overlay
    waiting, accepted = store.lessons(accepted=False), store.lessons()
    # `all` on one side means all that the other side does not name.
    if "all" in args.accept and "all" in args.reject:
        raise InputError("Only one of --accept and --reject can be `all`.")
    if both := set(args.accept) & set(args.reject):
        raise InputError(f"Lesson {min(both)} can't be both accepted and rejected.")
    accept = _chosen(args.accept, waiting, "waiting", but=args.reject)
    reject = _chosen(args.reject, waiting, "waiting", but=args.accept)
    remove = _chosen(args.remove, accepted, "accepted")
    remove += overlay.absorbed(accepted) if args.prune else []
    if gone := next(filter(overlay.lacks_intent, accept), None):
        raise InputError(f"Lesson {gone.id} is for '{gone.intent}', which is gone. Reject it.")
    done: dict[str, list[int]] = {"accepted": []}
    for verb, lessons in (("rejected", reject), ("removed", remove)):
        deleted = store.remove([lesson.id for lesson in lessons]) if lessons else []
        done[verb] = [lesson.id for lesson in deleted]
    if accept:
        ready = overlay.ready(accept, store.lessons())
        done["accepted"] = store.accept(list(tqdm(ready, "Accepting", len(accept), delay=1)))
    return done


def _chosen(
    ids: Sequence[str], lessons: Sequence[Lesson], kind: str, but: Sequence[str] = ()
) -> list[Lesson]:
    if unknown := sorted(set(ids) - {"all", *(str(lesson.id) for lesson in lessons)}):
        raise InputError(f"No {kind} lesson has the id {unknown[0]}, so nothing was changed.")
    return [n for n in lessons if str(n.id) in ids or ("all" in ids and str(n.id) not in but)]


def described(
    lesson: Lesson, live: LiveMatcher, earlier: Sequence[Lesson], nearly: bool = True
) -> dict[str, Any]:
    note = ""
    if live.overlay.lacks_intent(lesson):
        note = "its intent is gone"
    elif rival := live.overlay.contradicted(lesson, earlier, nearly):
        note = f"contradicts: {rival.told()}"
    elif live.overlay.holds(lesson):
        note = "in the training data"
    shown = ("id", "text", "intent", "other", "rating", "accepted")
    origin = {"time": lesson.time and moment(lesson.time), "conversation": lesson.teacher[:8]}
    return {name: getattr(lesson, name) for name in shown} | origin | {"note": note}


def moment(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
