"""Traces one call through the functions of all the cells."""

from ..tracer import Scope, Tracer
from .cells import cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType


class CellTracer(Tracer):
    """Shows only the globals that the traced functions use, since a notebook may have many."""

    def __init__(self, program: dict[str, object], max_items: int, max_characters: int) -> None:
        super().__init__(program, max_items, max_characters)
        self.used: set[str] = set()

    def line_of(self, frame: FrameType) -> int:
        return cells[frame.f_code.co_filename].lines_above + frame.f_lineno

    def variables(self, scope: Scope) -> dict[str, object]:
        found = super().variables(scope)
        if scope.depth > 0:
            return found
        return {name: it for name, it in found.items() if name in self.used and not callable(it)}

    def on_call(self, frame: FrameType, *_: object) -> None:
        if not self.used.issuperset(frame.f_code.co_names):
            self.used.update(frame.f_code.co_names)
            self.compare(self.scopes[0])
        super().on_call(frame)
