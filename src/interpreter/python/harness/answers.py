"""Turns whatever a program returned into the JSON that its JavaScript twin would give."""

from _json import encode_basestring_ascii, make_encoder
from math import isfinite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_VALUES = 100_000
MAX_DEPTH = 200
AS_THEY_ARE = frozenset((int, str, bool, type(None)))

encode: Any = make_encoder(None, repr, encode_basestring_ascii, None, ":", ",", False, False, False)


class BadAnswerError(Exception):
    """Its text is the whole message."""


def write_json(value: object) -> str:
    return "".join(encode(value, 0))


def plain_number(number: float) -> float | str:
    if isfinite(number):
        return number
    return "Infinity" if number > 0 else "-Infinity" if number < 0 else "NaN"


def in_order(items: Any) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return list(items)


def is_named_tuple(value: Any) -> bool:
    """Two whole numbers, such as `Swap(i, j)`, stay a pair."""
    if not isinstance(value, tuple) or not hasattr(value, "_asdict"):
        return False
    return [type(item) for item in value] != [int, int]


def fields_of(value: Any) -> dict[str, Any] | None:
    """The attributes of a dataclass, or of another object of the learner's."""
    if callable(value):
        return None
    names = getattr(value, "__dataclass_fields__", None) or getattr(value, "__slots__", None)
    if names:
        return {name: getattr(value, name) for name in names if hasattr(value, name)}
    return getattr(value, "__dict__", None)


def plain(answer: object) -> object:
    values = 0

    def convert(value: Any, depth: int) -> object:
        nonlocal values
        values += 1
        if values > MAX_VALUES:
            raise BadAnswerError("The answer is far too long.")
        if type(value) in AS_THEY_ARE or isinstance(value, (str, int)):
            return value
        if depth > MAX_DEPTH:
            raise BadAnswerError("The answer contains itself, or has too many lists inside lists.")
        if isinstance(value, dict):
            return {
                key if type(key) in AS_THEY_ARE else str(key): convert(item, depth + 1)
                for key, item in dict.items(value)
            }
        if is_named_tuple(value):
            return convert(value._asdict(), depth + 1)
        if isinstance(value, (set, frozenset)):
            value = in_order(value)
        if hasattr(value, "__iter__") and not isinstance(value, type):
            return [convert(item, depth + 1) for item in value]
        if hasattr(value, "__float__") and not isinstance(value, type):
            return plain_number(float(value))
        if hasattr(value, "_value_"):
            return convert(value._value_, depth + 1)
        if (fields := fields_of(value)) is not None:
            return convert(fields, depth + 1)
        if callable(value):
            raise BadAnswerError("The answer holds a function. Did you forget the () to call it?")
        raise BadAnswerError(
            f"The answer holds a value of type {type(value).__name__}. "
            "Use numbers, text, lists and dicts."
        )

    return convert(answer, 0)
