"""Turns a call's JSON into lists, and dicts whose fields can also be read as attributes."""

from _json import make_scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

METHOD_NAMES = frozenset(name for name in dir(dict) if not name.startswith("_"))


class Record(dict[str, "Any"]):
    """Its own `__dict__`, so a field comes before a method of the same name: `room.keys`."""

    def __init__(self, fields: Any = (), /, **more: Any) -> None:
        dict.update(self, fields, **more)
        self.__dict__ = self
        if not METHOD_NAMES.isdisjoint(self):
            for name in METHOD_NAMES.intersection(self):
                self[name] = also_method(self[name], getattr(dict, name).__get__(self, dict))

    def copy(self) -> Record:
        return Record(self)

    def __reduce_ex__(self, _protocol: object) -> tuple[Any, ...]:
        return Record, (), dict(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        Record.__init__(self, fields)


class ListAndMethod(list["Any"]):
    """A field that hides a method stands in for it too, so `room.keys()` still works."""

    __slots__ = ("_method",)
    _method: Callable[..., Any]

    def __call__(self, *args: Any, **named: Any) -> Any:
        return self._method(*args, **named)

    def __reduce_ex__(self, _protocol: object) -> tuple[Any, ...]:
        return list, (), None, iter(self)


class RecordAndMethod(Record):
    """The same for a dict of rooms in which one is named "items"."""

    __slots__ = ("_method",)
    _method: Callable[..., Any]

    def __call__(self, *args: Any, **named: Any) -> Any:
        return self._method(*args, **named)


def also_method(value: Any, method: Callable[..., Any]) -> Any:
    if type(value) is list:
        value = ListAndMethod(value)
    elif type(value) is Record:
        value = RecordAndMethod(value)
    else:
        return value
    value._method = method
    return value


# Error messages name a value's type.
Record.__name__ = RecordAndMethod.__name__ = "dict"
ListAndMethod.__name__ = "list"


class Settings:
    """What the `json` module would give its scanner. That module is slow to load."""

    strict = True
    object_hook = Record
    object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


scan: Any = make_scanner(Settings())  # pyright: ignore


def read_json(text: str) -> Any:
    return scan(text, 0)[0]
