"""Turns an exception into a fault: its kind, the learner's line, and what to do about it."""

import builtins
from _suggestions import _generate_suggestions  # pyright: ignore

from .answers import BadAnswerError
from .questions import RefusedQuestionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, TracebackType

PROGRAM_FILE = "program.py"
MAX_TEXT = 300

FROM_JAVASCRIPT = {"true": "True", "false": "False", "null": "None", "Infinity": "math.inf"}
OFTEN_IMPORTED = {
    **{name: f"import {name}" for name in ("bisect", "heapq", "itertools", "math", "random")},
    **{name: f"from collections import {name}" for name in ("Counter", "defaultdict", "deque")},
}
# CPython gives its syntax errors no codes, so these are known by their words.
SYNTAX_ADVICE = {
    "was never closed": "A bracket that opens on this line has no closing bracket. Add one.",
    "unmatched": "This closing bracket has no opening bracket. Add one, or remove this one.",
    "does not match opening": "A bracket is missing, or is of the wrong kind.",
    "expected ':'": "Put a colon (:) at the end of this line.",
    "unterminated": "Some text in quotes has no closing quote. Add one.",
    "expected an indented block": "After a line that ends in a colon, start with 4 more spaces.",
    "unexpected indent": "This line starts with too many spaces. Line it up with the one above.",
    "unindent": "Start this line with as many spaces as the earlier line that it belongs with.",
    "tabs and spaces": "Some lines start with tabs and some with spaces. Use only spaces.",
}


class NoKeyboardError(Exception):
    """The program asked for typed input."""


def last_entry(error: BaseException) -> TracebackType | None:
    """Where the learner's own code last was."""
    entry, found = error.__traceback__, None
    while entry:
        if entry.tb_frame.f_code.co_filename == PROGRAM_FILE:
            found = entry
        entry = entry.tb_next
    return found


def nearest(name: str, names: list[str]) -> str:
    guess = _generate_suggestions([each for each in names if type(each) is str], name)
    return f"Did you mean {guess}?" if guess else ""


def name_advice(name: str, frame: FrameType) -> str:
    if name in FROM_JAVASCRIPT:
        return f"In Python, write {FROM_JAVASCRIPT[name]}."
    if name in OFTEN_IMPORTED:
        return f"Add this line at the top: {OFTEN_IMPORTED[name]}"
    return nearest(name, [*frame.f_locals, *frame.f_globals, *vars(builtins)])


def advice_for(error: BaseException, frame: FrameType | None) -> str:
    if isinstance(error, SyntaxError):
        return next((text for words, text in SYNTAX_ADVICE.items() if words in error.msg), "")
    if isinstance(error, UnboundLocalError):
        return "Give it a value first, or pass it to the function."
    if isinstance(error, NameError) and error.name and frame:
        return name_advice(error.name, frame)
    if isinstance(error, AttributeError) and error.name:
        if error.obj is None:
            return "This value is None. Does a function end without return?"
        if error.name == "length":
            return "In Python, write len(…)."
        if error.name == "push":
            return "In Python, write append."
        return nearest(error.name, dir(error.obj))
    if isinstance(error, TypeError) and "NoneType" in str(error):
        return "A value here is None. Does a function end without return?"
    if isinstance(error, OSError):
        return "A program here cannot use files or the network."
    return ""


def text_of(error: BaseException, frame: FrameType | None) -> str:
    if isinstance(error, (NoKeyboardError, EOFError)):
        return (
            "input() does not work here, because nobody types while the tests run. "
            "Use your function’s parameters instead."
        )
    if isinstance(error, ModuleNotFoundError):
        return (
            f"There is no module named {error.name} here. Check the spelling. "
            "You can import only Python’s standard modules, such as math, heapq and collections."
        )
    if isinstance(error, SystemExit):
        return "exit() stopped the program before it gave an answer. Use return instead."
    if isinstance(error, BadAnswerError):
        return str(error)
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    text = f"{type(error).__name__}: {detail}".removesuffix(": ")[:MAX_TEXT]
    advice = advice_for(error, frame)
    return f"{text.removesuffix('.')}. {advice}" if advice else text


def fault_of(error: BaseException) -> dict[str, object]:
    entry = last_entry(error)
    line = entry and entry.tb_lineno
    if isinstance(error, MemoryError):
        return {"kind": "memory", "line": line}
    if isinstance(error, RecursionError):
        return {"kind": "recursion", "line": line}
    if isinstance(error, RefusedQuestionError):
        return {"kind": error.kind, "line": line, "text": str(error)}
    is_syntax = isinstance(error, SyntaxError) and not entry
    try:
        text = text_of(error, entry and entry.tb_frame)
    except Exception:
        text = type(error).__name__
    if is_syntax:
        return {"kind": "syntax", "line": getattr(error, "lineno", None), "text": text}
    return {"kind": "error", "line": line, "text": text}
