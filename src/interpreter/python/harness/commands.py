"""What the host can ask of Python. A command takes JSON, and gives JSON or a fault."""

import builtins
import gc
import marshal
import sys
import time

from .answers import BadAnswerError, plain, write_json
from .errors import PROGRAM_FILE, NoKeyboardError, fault_of, nearest
from .inputs import read_json
from .questions import with_question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    from .tracer import Tracer

RECURSION_LIMIT = 3_000
# Given up when memory runs out, so that there is room to say so.
SPARE_BYTES = 100_000
FINISHED = (list, tuple, set, dict)

program = type(sys)("program")
spare = [bytes(SPARE_BYTES)]


class Call:
    """Reading the arguments, calling and writing the answer are apart, to be counted apart."""

    code: CodeType
    function: Callable[..., object]
    arguments: list[object]
    answer: object
    tracer: Tracer | None = None


def read(source: str) -> None:
    Call.code = compile(source, PROGRAM_FILE, "exec")


def load(_: None) -> None:
    if Call.tracer:
        Call.tracer.start(Call.code)
    exec(Call.code, vars(program))


def find(names: list[str]) -> str | None:
    """Gives nothing if the function is there, and otherwise any advice."""
    for name in names:
        if callable(function := vars(program).get(name)):
            Call.function = function
            return None
    return nearest(names[0], [name for name, value in vars(program).items() if callable(value)])


def give(arguments: list[object]) -> None:
    Call.arguments = [with_question(argument) for argument in arguments]
    Call.answer = None
    if Call.tracer:
        Call.tracer.arguments = Call.arguments


def call(_: None) -> None:
    try:
        answer = Call.function(*Call.arguments)
        # A generator's work belongs to the call. Turning a finished answer into JSON does not.
        Call.answer = answer if isinstance(answer, FINISHED) else plain(answer)
    except TypeError as error:
        if error.__traceback__ and not error.__traceback__.tb_next:
            count = len(Call.arguments)
            raise BadAnswerError(
                f"The tests give your function {count} value{'s' * (count != 1)}, "
                f"so it needs a parameter for each. Python says: {error}"
            ) from None
        raise


def answer(_: None) -> object:
    return plain(Call.answer)


def measure(_: None) -> None:
    """The collector runs in bursts, which would show as bumps in a cost."""
    gc.disable()


def trace(limits: list[int]) -> None:
    from .tracer import Tracer

    Call.tracer = Tracer(vars(program), *limits)


def untrace(_: None) -> None:
    if Call.tracer:
        Call.tracer.finish()


def current_line(_: None) -> int | None:
    """Asked after the steps ran out, on top of the calls that were cut short."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != PROGRAM_FILE:
        frame = frame.f_back
    return frame and frame.f_lineno


def compile_module(module: list[str]) -> bytes:
    path, source = module
    return marshal.dumps(compile(source, path, "exec", optimize=2))


COMMANDS: dict[str, Callable[[Any], object]] = {
    "read": read,
    "load": load,
    "find": find,
    "give": give,
    "call": call,
    "answer": answer,
    "measure": measure,
    "trace": trace,
    "untrace": untrace,
    "line": current_line,
    "compile": compile_module,
}


def entry(request: bytes) -> bytes:
    try:
        name, _, argument = request.decode().partition(" ")
        value = COMMANDS[name](read_json(argument) if argument else None)
        return value if type(value) is bytes else write_json({"value": value}).encode()
    except BaseException as error:
        spare.clear()
        return write_json({"fault": fault_of(error)}).encode()


def no_keyboard(*_: object) -> str:
    raise NoKeyboardError


def no_wait(_seconds: float) -> None:
    """The clock stands still, so a real wait would never end."""


def prepare() -> None:
    builtins.input = no_keyboard
    time.sleep = no_wait
    sys.modules[program.__name__] = program
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.__dict__["entry"] = entry
    gc.collect()
    gc.freeze()
