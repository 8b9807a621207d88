"""The course's functions, and the values that pass to and from them."""

import builtins
import sys
from math import isfinite

from ..answers import AS_THEY_ARE, MAX_DEPTH, fields_of, in_order, is_named_tuple, plain_number
from ..inputs import Record
from .host import InputError, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The learner's functions that the open course calls were given.
handed_over: list[Callable[..., object]] = []
solvable = type(sys)("solvable")


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)


def to_course(value: Any, depth: int = 0) -> object:
    kind = type(value)
    if kind in AS_THEY_ARE:
        return value
    if depth > MAX_DEPTH:
        raise InputError("This value contains itself, or has too many lists inside lists.")
    depth += 1
    if kind is list or kind is tuple:
        return [item if type(item) is int else to_course(item, depth) for item in value]
    if isinstance(value, dict):
        return {
            key if type(key) is str else str(key): to_course(item, depth)
            for key, item in dict.items(value)
        }
    if isinstance(value, (str, int)):
        return value
    if is_named_tuple(value):
        return to_course(value._asdict(), depth)
    if hasattr(kind, "__iter__"):
        items = in_order(value) if isinstance(value, (set, frozenset)) else value
        return [to_course(item, depth) for item in items]
    if hasattr(kind, "__float__"):
        number = float(value)
        return number if isfinite(number) else f"\0{plain_number(number)}"
    if callable(value):
        handed_over.append(value)
        name = getattr(value, "__name__", kind.__name__)
        return {"$function": len(handed_over) - 1, "name": str(name)}
    if hasattr(value, "_value_"):
        return to_course(value._value_, depth)
    fields = fields_of(value)
    return str(value) if not fields or kind.__module__ != "__main__" else to_course(fields, depth)


class CourseFunction:
    def __init__(self, name: str, snake_name: str) -> None:
        self.course_name = name
        self.__name__ = snake_name

    def __call__(self, /, *args: object, **named: object) -> Any:
        count = len(handed_over)
        if named:
            args = (*args, {camel_case(name): value for name, value in named.items()})
        try:
            return ask("call", self.course_name, to_course(args))
        finally:
            del handed_over[count:]

    def __repr__(self) -> str:
        return f"<course function {self.__name__}>"


def show_help(subject: object = solvable) -> None:
    if isinstance(subject, str):
        subject = getattr(solvable, subject, subject)
    if subject is solvable or isinstance(subject, CourseFunction):
        print(ask("help", getattr(subject, "course_name", "")), end="")
    else:
        import pydoc

        print(pydoc.plain(pydoc.render_doc(subject, "Help on %s:")))


def missing_key(record: Record, name: object) -> object:
    if isinstance(name, str) and camel_case(name) in record:
        return record[camel_case(name)]
    raise KeyError(name)


def missing_attribute(record: Record, name: str) -> object:
    if not name.startswith("_") and camel_case(name) in record:
        return record[camel_case(name)]
    raise AttributeError(f"'dict' object has no attribute {name!r}", name=name, obj=record)


def provide(names: list[list[str]]) -> None:
    """As built-ins, so that a learner's own definition hides one without removing it."""
    public: dict[str, object] = {"InputError": InputError}
    for name, snake_name in names:
        public[name] = public[snake_name] = CourseFunction(name, snake_name)
    vars(solvable).update(public)
    sys.modules["solvable"] = solvable
    builtins.__dict__.update(public | vars(builtins), solvable=solvable, help=show_help)
    Record.__missing__ = missing_key  # pyright: ignore[reportAttributeAccessIssue]
    Record.__getattr__ = missing_attribute  # pyright: ignore[reportAttributeAccessIssue]
