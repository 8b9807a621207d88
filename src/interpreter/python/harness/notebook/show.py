"""Turns a value into its `repr` and its parts, both cut to a size that can be shown."""

from collections import deque
from itertools import islice

from ..answers import fields_of
from .host import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MAX_TEXT_DEPTH = 20
# By each type's `__repr__`, so that a subclass with its own is left to it.
BRACKETS: dict[object, tuple[str, str]] = {
    list.__repr__: ("[", "]"),
    tuple.__repr__: ("(", ")"),
    dict.__repr__: ("{", "}"),
    set.__repr__: ("{", "}"),
}

# The host's `VALUE_LIMITS`.
limits: dict[str, int] = {}


def cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[: max(room, 0)] + "…"


def spell_whole(value: Any, room: int) -> str:
    try:
        if type(value) in (str, bytes) and len(value) > room:
            value = value[: max(room, 0) + 1]
        return cut(repr(value), room)
    except Exception:
        if isinstance(value, int):
            return f"<a number with about {int(value.bit_length() * 0.30103):,} digits>"
        return f"<{type(value).__name__} that cannot be shown>"


def spell(value: Any, room: int, inside: tuple[int, ...] = ()) -> str:
    brackets = BRACKETS.get(type(value).__repr__)
    if not brackets or not value:
        return spell_whole(value, max(room, 20))
    text, end = brackets
    if id(value) in inside or len(inside) > MAX_TEXT_DEPTH:
        return f"{text}...{end}"
    inside = (*inside, id(value))
    is_dict = isinstance(value, dict)
    for at, item in enumerate(islice(dict.items(value) if is_dict else value, max(room, 0) + 1)):
        if at > 0:
            text += ", "
        if len(text) >= room:
            return f"{text}… {len(value) - at} more{end}"
        if is_dict:
            key, item = item
            text += spell(key, room - len(text), inside) + ": "
        text += spell(item, room - len(text), inside)
    return text + "," * (isinstance(value, tuple) and len(value) == 1) + end


def parts_of(value: Any) -> tuple[Iterable[tuple[str, object]], int]:
    if isinstance(value, dict):
        room = limits["partText"]
        named = (
            (cut(key, room) if type(key) is str else spell(key, room), item)
            for key, item in dict.items(value)
        )
        return named, len(value)
    if isinstance(value, tuple) and hasattr(type(value), "_fields"):
        return zip(vars(type(value)).get("_fields", ()), value, strict=False), len(value)
    if isinstance(value, (list, tuple, set, frozenset, deque)):
        return ((str(at), item) for at, item in enumerate(value)), len(value)
    is_learners = type(value).__module__ == "__main__" and not hasattr(value, "_value_")
    fields = is_learners and fields_of(value)
    return parts_of(fields) if fields else ((), 0)


def unfold(root: object) -> dict[str, object]:
    """Level by level, so that the first part cannot use up the room of the others."""
    top: dict[str, object] = {"text": spell(root, limits["text"])}
    waiting: list[tuple[dict[str, object], object, tuple[int, ...]]] = [(top, root, ())]
    for shown, value, outer in waiting:
        if len(waiting) > limits["allParts"]:
            break
        if len(outer) == limits["depth"] or id(value) in outer:
            continue
        inside = (*outer, id(value))
        try:
            every, size = parts_of(value)
            items = list(islice(every, limits["parts"]))
        except Exception:
            continue
        parts: list[object] = []
        for name, item in items:
            part: dict[str, object] = {"text": spell(item, limits["partText"], inside)}
            parts.append([name, part])
            waiting.append((part, item, inside))
        if parts:
            shown |= {"parts": parts, "leftOut": size - len(parts)}
    return top


def display(*values: object) -> None:
    for value in values:
        ask("show", unfold(value))
