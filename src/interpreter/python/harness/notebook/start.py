"""Adds a notebook's commands to those of `commands.py`."""

import builtins
import gc
import sys

from ..answers import write_json
from ..commands import COMMANDS, Call, spare
from ..inputs import read_json
from . import cells, clock, course, files, show
from .faults import fault_of, open_calls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def begin(names: list[list[str]], limits: dict[str, int]) -> None:
    sys.modules["__main__"] = cells.notebook
    sys.argv = ["notebook"]
    show.limits.update(limits)
    builtins.__dict__["display"] = show.display
    course.provide(names)
    files.provide()
    clock.provide()
    gc.collect()
    gc.freeze()


def call_back(index: int, arguments: str) -> str:
    answer = course.handed_over[index](*read_json(arguments))
    return write_json({"answer": course.to_course(answer)})


def trace(max_items: int, max_characters: int) -> None:
    from .tracing import CellTracer

    Call.tracer = CellTracer(vars(cells.notebook), max_items, max_characters)


def give(index: int, arguments: str) -> None:
    """Sets up the call that is to be traced."""
    assert Call.tracer
    Call.function = course.handed_over[index]
    Call.tracer.arguments = Call.arguments = read_json(arguments)
    Call.tracer.start(*(code for cell in cells.cells.values() for code in cell.codes))


def command(action: Callable[..., object]) -> Callable[[Any], object]:
    def carry_out(arguments: list[object] | None) -> object:
        try:
            return action(*arguments or ())
        except BaseException as error:
            if isinstance(error, MemoryError):
                spare.clear()
            return write_json({"fault": fault_of(error)}).encode()

    return carry_out


for each in (begin, cells.read, cells.run, call_back, trace, give):
    COMMANDS[each.__name__] = command(each)
COMMANDS["open_calls"] = lambda _: open_calls(sys._getframe())
