"""Follows a program's objects for the tracer, and says what changed in them."""

import sys
from collections import deque
from itertools import chain, compress, count, islice
from math import isfinite
from operator import is_not, ne

from .answers import fields_of, in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

BASES: dict[str, Any] = {"list": list, "dict": dict, "set": set, "deque": deque}
# An exercise's program, and a notebook.
OWN_MODULES = ("program", "__main__")
FunctionType = type(lambda: None)
LARGEST_EXACT = 2**53
# Objects whose `==` against a copy is quick, runs none of the program's code, and misses no item.
QUICK_EQUALS = (list.__eq__, dict.__eq__, set.__eq__, deque.__eq__)
# `==` misses an item that is swapped for an equal one. Looking at each item is too slow to keep up.
ITEMS_CHECKED_ONE_BY_ONE = 100_000


def kind_of(value: object) -> str | None:
    for kind, base in BASES.items():
        if isinstance(value, base):
            return kind
    if isinstance(value, frozenset):
        return "set"
    if isinstance(value, tuple):
        return "object" if hasattr(value, "_fields") else "tuple"
    if isinstance(value, FunctionType) or (callable(value) and hasattr(value, "__wrapped__")):
        return "function"
    is_learners = type(value).__module__ in OWN_MODULES and not hasattr(value, "_value_")
    return "object" if is_learners else None


def spell(value: Any) -> str:
    if isinstance(value, int) and value.bit_length() > 600:
        return "a huge number"
    if isinstance(value, type):
        return f"class {value.__name__}"
    text = repr(value)
    return f"<{type(value).__name__}>" if " at 0x" in text else text


def shared_start(a: Iterable[object], b: Iterable[object], most: int) -> int:
    return most and min(most, next(compress(count(), map(is_not, a, b, strict=False)), most))


class Known:
    """One object, and what the trace last said was in it."""

    def __init__(self, number: int, target: Any, kind: str) -> None:
        self.reference = [number]
        self.target = target
        self.kind = kind
        self.items: list[object] = []
        self.size = 0


class Heap:
    def __init__(self, max_items: int, max_characters: int) -> None:
        self.max_items = max_items
        self.max_characters = max_characters
        self.changes: list[list[object]] = []
        self.numbers = count()
        self.known: dict[int, Known] = {}
        self.watched: dict[int, Known] = {}
        self.unread: list[Known] = []
        # The watched objects that can change: the quick ones beside their copies, and the rest.
        self.targets: dict[int, object] = {}
        self.copies: dict[int, object] = {}
        self.slow: dict[int, Known] = {}
        self.weight = 0
        self.changes_when_read = False
        self.careful_items = ITEMS_CHECKED_ONE_BY_ONE

    def encode(self, value: Any) -> object:
        if value is None or value is True or value is False:
            return value
        if type(value) is int and -LARGEST_EXACT < value < LARGEST_EXACT:
            return value
        if type(value) is float and isfinite(value):
            return value
        if type(value) is str:
            return self.shorten(value)
        known = self.watched.get(id(value)) or self.watch(value)
        return known.reference if known else {"text": self.shorten(spell(value))}

    def shorten(self, text: str) -> str:
        return text if len(text) <= self.max_characters else text[: self.max_characters] + "…"

    def watch(self, value: Any) -> Known | None:
        known = self.known.get(id(value))
        if not known:
            kind = kind_of(value)
            if not kind:
                return None
            known = self.known[id(value)] = Known(next(self.numbers), value, kind)
            self.changes_when_read |= hasattr(value, "default_factory")
            named = {"function": value, "object": type(value)}.get(kind)
            name = [getattr(named, "__name__", "")] if kind in ("function", "object") else []
            self.changes.append(["new", *known.reference, kind, *name])
        self.watched[id(value)] = known
        self.unread.append(known)
        return known

    def contents(self, known: Known) -> tuple[list[object], int]:
        target, kind = known.target, known.kind
        if kind == "function":
            return [], 0
        if kind == "object":
            target = target._asdict() if hasattr(target, "_asdict") else fields_of(target) or {}
        if kind in ("dict", "object"):
            entries = islice(dict.items(target), self.max_items)
            return list(chain.from_iterable(entries)), len(target)
        items: list[object] = list(islice(target, self.max_items))
        if kind == "set":
            # Shown in the order in which they came, as in JavaScript, so that nothing jumps about.
            now = set(items)
            kept = [item for item in known.items if item in now]
            items = kept + in_order(now.difference(kept))
        return items, len(target)

    def compare(self, known: Known) -> None:
        old, (new, size) = known.items, self.contents(known)
        shorter = min(len(old), len(new))
        start = shared_start(old, new, shorter)
        if start < max(len(old), len(new)):
            end = shared_start(reversed(old), reversed(new), shorter - start)
            added = map(self.encode, new[start : len(new) - end])
            self.changes.append(["splice", *known.reference, start, len(old) - start - end, *added])
        known.items = new
        self.resize(known, size)

    def resize(self, known: Known, size: int) -> None:
        if size != known.size and max(size, known.size) > self.max_items:
            self.changes.append(["size", *known.reference, size])
        known.size = size

    def read(self, known: Known) -> None:
        self.compare(known)
        target, key = known.target, id(known.target)
        if known.kind == "function" or isinstance(target, (tuple, frozenset)):
            return
        if type(target).__eq__ in QUICK_EQUALS and known.size <= self.max_items:
            self.targets[key], self.copies[key] = target, BASES[known.kind](target)
            self.slow.pop(key, None)
        else:
            self.targets.pop(key, None)
            self.copies.pop(key, None)
            self.slow[key] = known

    def may_differ(self, known: Known) -> bool:
        if self.careful_items > 0 or known.kind == "set":
            return True
        items, size = self.contents(known)
        try:
            if items != known.items:
                return True
        except Exception:
            return True
        self.resize(known, size)
        return False

    def find_changes(self) -> None:
        changed: Iterable[int] = self.targets
        if self.careful_items > 0:
            self.careful_items -= self.weight + 20
        else:
            differs = map(ne, self.targets.values(), self.copies.values(), strict=True)
            changed = compress(self.targets, differs)
        try:
            keys = list(changed)
        except Exception:
            keys = list(self.targets)
        for key in keys + [key for key, known in self.slow.items() if self.may_differ(known)]:
            self.read(self.watched[key])

    def settle(self) -> None:
        """Reads the objects that have come into view, and those inside them."""
        while self.unread:
            known = self.unread.pop()
            self.read(known)
            self.weight += 10 + known.size
            for item in known.items:
                if id(item) in self.known and id(item) not in self.watched:
                    self.watch(item)

    def watch_only(self, roots: Iterable[object]) -> None:
        """Stops checking what no variable leads to, and lets go of what the program has dropped."""
        for each in (self.watched, self.targets, self.copies, self.slow):
            each.clear()
        self.weight = 0
        for root in roots:
            self.encode(root)
        self.settle()
        for key in [key for key in self.known if key not in self.watched]:
            if sys.getrefcount(self.known[key].target) <= 2:
                del self.known[key]
