"""Turns an exception into the fault of a cell, with the calls that led to it."""

from ..errors import NoKeyboardError, advice_for, nearest
from .cells import cells, running_cell
from .course import solvable
from .magics import MagicError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

MAX_TEXT = 1500
ONLY_STANDARD = "Only Python’s standard modules are here, such as math, random and statistics."
INSTEAD = {
    **dict.fromkeys(
        ("matplotlib", "pylab", "seaborn", "plotly", "altair", "bokeh"),
        "To draw, use line_chart(…), bar_chart(…), scatter_chart(…) or histogram(…).",
    ),
    **dict.fromkeys(
        ("pandas", "polars"),
        "Read a file with read_data(…), show rows with show_table(…), and draw with bar_chart(…).",
    ),
    "IPython": "display(…) works without an import.",
    "ipywidgets": "Use slider(…) or choice(…) instead.",
}


def place(cell: int, line: int | None, name: str = "<module>") -> dict[str, object]:
    return {"cell": cell, "line": line or 1, **({} if name == "<module>" else {"name": name})}


def places(calls: list[tuple[FrameType, int]]) -> list[dict[str, object]]:
    return [
        place(cells[frame.f_code.co_filename].index, line, frame.f_code.co_name)
        for frame, line in calls
    ]


def open_calls(innermost: FrameType | None) -> list[dict[str, object]]:
    calls: list[tuple[FrameType, int]] = []
    frame = innermost
    while frame:
        if frame.f_code.co_filename in cells:
            calls.append((frame, frame.f_lineno))
        frame = frame.f_back
    return places(calls[::-1])


def calls_to(error: BaseException) -> list[tuple[FrameType, int]]:
    entry, calls = error.__traceback__, []
    while entry:
        if entry.tb_frame.f_code.co_filename in cells:
            calls.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    return calls


def system_advice(error: OSError) -> str:
    if isinstance(error, FileNotFoundError) and error.filename:
        return "Add it to the notebook as a data file."
    if isinstance(error, (FileNotFoundError, PermissionError)) and error.errno:
        return "A notebook has no folders or network. It can open only its own files."
    return ""


def message_of(error: BaseException, frame: FrameType | None) -> str:
    if isinstance(error, NoKeyboardError):
        return (
            "input() does not work here, because nobody types while a cell runs. "
            "Write the value in the cell, or use slider(…) or choice(…)."
        )
    if isinstance(error, ModuleNotFoundError) and error.name:
        advice = INSTEAD.get(error.name.partition(".")[0], "")
        return f"There is no module named {error.name} here. {ONLY_STANDARD} {advice}".strip()
    if isinstance(error, SystemExit):
        return "exit() stopped this cell."
    detail = (error.msg if isinstance(error, SyntaxError) else str(error))[:MAX_TEXT]
    if isinstance(error, ImportError) and error.name == "solvable":
        advice = nearest(getattr(error, "name_from", ""), dir(solvable))
        detail = detail.removesuffix(" (unknown location)")
    elif isinstance(error, OSError):
        advice = system_advice(error)
    else:
        advice = advice_for(error, frame)
    return f"{detail.removesuffix('.')}. {advice}".removeprefix(". ") if advice else detail


def fault_of(error: BaseException) -> dict[str, object]:
    calls = calls_to(error)
    frames = places(calls)
    if isinstance(error, (MemoryError, RecursionError)):
        return {
            "kind": "memory" if isinstance(error, MemoryError) else "recursion",
            "frames": frames,
        }
    if isinstance(error, MagicError):
        frames = [place(running_cell().index, error.line)]
        return {"kind": "error", "name": "UsageError", "message": str(error), "frames": frames}
    if isinstance(error, SyntaxError) and not calls:
        frames = [place(running_cell().index, error.lineno)]
    try:
        message = message_of(error, calls[-1][0] if calls else None)
    except Exception:
        message = ""
    name = "EOFError" if isinstance(error, NoKeyboardError) else type(error).__name__
    return {"kind": "error", "name": name, "message": message, "frames": frames}
