"""Adding to a YAML file by inserting text, so that its comments and layout stay as they are."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

Insertion = tuple[int, str]


def with_items(text: str, path: Sequence[str], items: Sequence[str]) -> str:
    """The text with `items` in the list at `path`. Raises ValueError if no insertion does that."""
    held = _value_at(yaml.safe_load(text), path)
    held = held if isinstance(held, list) else [held] if held else []
    missing = [item for item in items if item not in held]
    return _checked(text, path, missing, [*held, *missing]) if missing else text


def with_value(text: str, path: Sequence[str], value: str) -> str:
    """The text with `value` at `path`, unless something is there already."""
    return text if _value_at(yaml.safe_load(text), path) else _checked(text, path, value, value)


def _value_at(data: Any, path: Sequence[str]) -> Any:
    for key in path:
        if not isinstance(data, dict | None):
            raise ValueError(f"`{key}` has no mapping to go in")
        data = (data or {}).get(key)
    return data


def _checked(text: str, path: Sequence[str], new: str | list[str], expected: Any) -> str:
    edited = text
    for at, added in sorted(_insertions(text, path, new), reverse=True):
        added = added.replace("\n", "\r\n") if "\r\n" in text else added
        edited = edited[:at] + added + edited[at:]
    try:
        fits = _value_at(yaml.safe_load(edited), path) == expected
    except yaml.YAMLError:
        fits = False
    if not fits:
        raise ValueError(f"`{'.'.join(path)}` is written in a way that I can't add to")
    return edited


def _insertions(text: str, path: Sequence[str], new: str | list[str]) -> list[Insertion]:
    node, key = yaml.compose(text, yaml.SafeLoader), None
    while path and isinstance(node, MappingNode):
        found = next((pair for pair in node.value if pair[0].value == path[0]), None)
        if found is None:
            break
        (key, node), path = found, path[1:]
    if node is None or (key is None and not node.value and isinstance(node, ScalarNode)):
        return [_lines_at(text, len(text), _block(path, new), 0)]
    if isinstance(node, ScalarNode):
        if node.value:  # Rasa reads one name as a list of one.
            return [(node.start_mark.index, "["), (node.end_mark.index, f", {', '.join(new)}]")]
        indent = key.start_mark.column + (2 if path else 0) if key else 0
        return [_lines_at(text, node.end_mark.index, _block(path, new), indent)]
    if getattr(node, "flow_style", False):
        at = _end(node.value[-1]) if node.value else node.end_mark.index - 1
        return [(at, ", " * bool(node.value) + _flow(path, new))]
    # A collection's own mark is at its anchor, if it has one, so its first line gives the indent.
    if isinstance(node, MappingNode):
        first = node.value[0][0].start_mark.index
    else:
        first = text.rfind("-", 0, node.value[0].start_mark.index)
    line = text[: first + 1].rpartition("\n")[2].lstrip("\ufeff")
    return [_lines_at(text, _end(node), _block(path, new), len(line) - len(line.lstrip(" ")))]


def _end(node: Node | tuple[Node, Node]) -> int:
    """Where a node's own text ends. A block's end mark lies beyond any comments that follow it."""
    if isinstance(node, tuple):
        return max(map(_end, node))
    if isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
        return max(map(_end, node.value))
    return node.end_mark.index


def _lines_at(text: str, index: int, lines: list[str], indent: int) -> Insertion:
    """Lines that follow the one which ends at or after `index`."""
    block = "".join(f"{' ' * indent}{line}\n" for line in lines)
    at = text.find("\n", max(index - 1, 0)) + 1
    return (at, block) if at else (len(text), "\n" * bool(text) + block)


def _block(path: Sequence[str], new: str | list[str]) -> list[str]:
    if not path:
        return [f"- {item}" for item in new] if isinstance(new, list) else [f"  {new}"]
    if len(path) == 1 and isinstance(new, str):
        return [f"{path[0]}: {new}"]
    return [f"{path[0]}:", *("  " * (len(path) > 1) + line for line in _block(path[1:], new))]


def _flow(path: Sequence[str], new: str | list[str]) -> str:
    value: Any = new
    for key in reversed(path):
        value = {key: value}
    return json.dumps(value)[1:-1] if path else ", ".join(new)
