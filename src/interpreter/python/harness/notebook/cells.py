"""Compiles and runs a cell, and remembers each one for error messages and traces."""

import linecache
import sys
from _ast import Expr, Expression, PyCF_ONLY_AST

from .magics import refuse_magic
from .show import display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

notebook = type(sys)("__main__")


class Cell:
    def __init__(self, index: int, lines_above: int) -> None:
        self.index = index
        self.lines_above = lines_above
        self.codes: list[CodeType] = []


# By the name that Python knows as the cell's file. The last is the one that is running.
cells: dict[str, Cell] = {}


def running_cell() -> Cell:
    return next(reversed(cells.values()))


def ends_in_semicolon(source: str, last: Any) -> bool:
    rest = source.split("\n")[last.end_lineno - 1].encode()[last.end_col_offset :]
    return rest.lstrip().startswith(b";")


def read(index: int, source: str, lines_above: int) -> None:
    file = f"<cell {index + 1}>"
    cell = cells[file] = Cell(index, lines_above)
    linecache.cache[file] = (len(source), None, [f"{line}\n" for line in source.split("\n")], file)
    try:
        tree: Any = compile(source, file, "exec", PyCF_ONLY_AST)
    except SyntaxError:
        refuse_magic(source)
        raise
    last = tree.body[-1] if tree.body else None
    if isinstance(last, Expr) and not ends_in_semicolon(source, last):
        tree.body.pop()
        cell.codes = [compile(tree, file, "exec"), compile(Expression(last.value), file, "eval")]
    else:
        cell.codes = [compile(tree, file, "exec")]


def run() -> None:
    value = None
    for code in running_cell().codes:
        value = eval(code, vars(notebook))
    if value is not None:
        display(value)
