"""Writes a run's steps to the host as they happen, one line of JSON each."""

import os
import sys
from sys import monitoring

from .answers import write_json
from .heap import OWN_MODULES, Heap
from .lines import Lines, line_at, with_inner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType

TRACE_STREAM = 3
IS_FUNCTION, IS_GENERATOR = 0x01, 0x20
TOOL = monitoring.DEBUGGER_ID
OWN_CALLS = 20
PLAIN = (int, float, str)
UNSET = object()


def send(message: object) -> None:
    os.write(TRACE_STREAM, (write_json(message) + "\n").encode())


def is_own_global(name: str, value: object) -> bool:
    """Not a module, nor anything that was imported or that Python put there."""
    if name.startswith("__") or isinstance(value, type(sys)):
        return False
    return not callable(value) or getattr(value, "__module__", None) in OWN_MODULES


class Scope:
    """One open frame, and what the trace last said its variables were."""

    def __init__(self, depth: int, frame: FrameType | None, outer: list[Scope]) -> None:
        self.depth = depth
        self.frame = frame
        self.shown: dict[str, object] = {}
        # A variable of an enclosing function shows in that function's frame, while it is open.
        self.owners: dict[str, Scope] = {}
        for name in frame.f_code.co_freevars if frame else ():
            for scope in reversed(outer):
                if scope.frame and name in scope.frame.f_code.co_cellvars:
                    self.owners[name] = scope
                elif name in scope.owners:
                    self.owners[name] = scope.owners[name]
                if name in self.owners:
                    break
        self.is_plain = bool(frame and not self.owners and frame.f_code.co_name != "<genexpr>")


class Tracer:
    def __init__(self, program: dict[str, object], max_items: int, max_characters: int) -> None:
        self.program = program
        self.heap = Heap(max_items, max_characters)
        self.scopes = [Scope(0, None, [])]
        self.traced: set[int] = set()
        self.same_line_jumps: set[tuple[int, int]] = set()
        self.last_line: int | None = None
        self.closed = 0
        self.has_unwound = False
        self.heaviest = 0
        self.failed = False
        self.arguments: list[object] | None = None
        self.called: FrameType | None = None

    def variables(self, scope: Scope) -> dict[str, object]:
        frame = scope.frame
        if frame and scope.is_plain:
            return dict(frame.f_locals.items())
        found: dict[str, object] = {}
        if scope.depth == 0:
            found = {name: it for name, it in self.program.items() if is_own_global(name, it)}
        # At the top level, these are the variables of a comprehension that is running.
        if frame and (local := frame.f_locals) is not self.program:
            found |= {
                name: value
                for name, value in local.items()
                if name[0] != "." and name not in scope.owners
            }
        return found

    def compare(self, scope: Scope) -> None:
        now, before = self.variables(scope), scope.shown
        changes = self.heap.changes
        for name, value in now.items():
            old = before.get(name, UNSET)
            if old is not value and not (type(old) is type(value) in PLAIN and old == value):
                changes.append(["set", scope.depth, name, self.heap.encode(value)])
        if not before.keys() <= now.keys():
            changes.extend(["unset", scope.depth, name] for name in before if name not in now)
        scope.shown = now

    def look(self, everywhere: bool) -> None:
        heap, top, lines = self.heap, self.scopes[-1], self.lines
        known_changes = len(heap.changes)
        self.compare(top)
        for scope in top.owners.values():
            self.compare(scope)
        if lines.change_globals:
            self.compare(self.scopes[0])
        if (
            everywhere
            or self.last_line in lines.changing
            or heap.changes_when_read
            # `+=` that gave no variable a new value may have changed a list or a set.
            or (self.last_line in lines.in_place and len(heap.changes) == known_changes)
        ):
            heap.find_changes()
        heap.settle()
        if heap.weight > 2 * self.heaviest + 1000:
            heap.watch_only([value for scope in self.scopes for value in scope.shown.values()])
            self.heaviest = heap.weight

    def step(self, event: str, frame: FrameType) -> None:
        self.look(everywhere=event == "return" and frame is self.called)
        self.last_line = frame.f_lineno
        send([event, self.line_of(frame), *self.heap.changes])
        self.heap.changes.clear()

    def line_of(self, frame: FrameType) -> int:
        return frame.f_lineno

    def close_frames(self) -> None:
        """Done only at the next step: if that is an error, it shows the calls that led to it."""
        if self.has_unwound:
            self.heap.find_changes()
        for _ in range(self.closed):
            self.scopes.pop()
            self.heap.changes.append(["pop"])
        self.closed, self.has_unwound = 0, False
        if caller := self.scopes[-1].frame:
            self.last_line = caller.f_lineno

    def on_line(self, frame: FrameType, _line: int) -> None:
        if self.closed:
            self.close_frames()
        self.step("line", frame)

    def on_jump(self, frame: FrameType, start: int, end: int) -> object:
        """A loop that fits on one line gives no event for its line when it goes round."""
        code = frame.f_code
        if (id(code), start) not in self.same_line_jumps:
            if end > start or line_at(code, start) != line_at(code, end):
                return monitoring.DISABLE
            self.same_line_jumps.add((id(code), start))
        return self.on_line(frame, 0)

    def on_call(self, frame: FrameType, *_: object) -> None:
        code = frame.f_code
        if code.co_name == "<module>":
            self.scopes[0].frame = frame
            return
        if self.closed:
            self.close_frames()
        # The caller may have set a variable since its last step, as a comprehension does.
        self.compare(self.scopes[-1])
        self.heap.changes.append(["push", code.co_name])
        self.scopes.append(Scope(len(self.scopes), frame, self.scopes))
        if self.arguments is not None:
            self.heap.find_changes()
            send({"args": [self.heap.encode(value) for value in self.arguments]})
            self.arguments, self.called = None, frame
        self.step("call", frame)

    def on_return(self, frame: FrameType, _offset: int, value: object) -> None:
        if frame is self.scopes[0].frame:
            self.scopes[0].frame = None
            return
        if self.closed:
            self.close_frames()
        returned = self.heap.encode(value)
        self.heap.changes.append(["value", returned])
        self.step("return", frame)
        if frame is self.called and not frame.f_code.co_flags & IS_GENERATOR:
            send({"returned": returned})
        self.closed += 1

    def on_unwind(self, frame: FrameType, *_: object) -> None:
        if frame is not self.scopes[0].frame:
            self.closed += 1
            self.has_unwound = True

    def listen(self, event: int, handle: Callable[..., object]) -> None:
        def hear(code: CodeType, *details: object) -> object:
            if self.failed or id(code) not in self.traced:
                return None
            try:
                return handle(sys._getframe(1), *details)
            except Exception:
                self.failed = True

        monitoring.register_callback(TOOL, event, hear)

    def start(self, *programs: CodeType) -> None:
        """Listens to the program's own code alone, so that everything else runs at full speed."""
        self.lines = Lines(programs)
        self.programs = programs
        events = monitoring.events
        own = {
            events.LINE: self.on_line,
            events.JUMP: self.on_jump,
            events.PY_START: self.on_call,
            events.PY_RESUME: self.on_call,
            events.PY_RETURN: self.on_return,
            events.PY_YIELD: self.on_return,
        }
        anywhere = {events.PY_THROW: self.on_call, events.PY_UNWIND: self.on_unwind}
        monitoring.use_tool_id(TOOL, "tracer")
        for event, handle in (own | anywhere).items():
            self.listen(event, handle)
        monitoring.set_events(TOOL, sum(anywhere))
        for code in with_inner(programs):
            is_function = code.co_flags & IS_FUNCTION and code.co_name != "__annotate__"
            if is_function or code.co_name == "<module>":
                self.traced.add(id(code))
                monitoring.set_local_events(TOOL, code, sum(own))
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_CALLS)

    def finish(self) -> None:
        """Sends what changed after the last step, for the host to put in an error step."""
        self.traced.clear()
        if self.failed:
            send({"failed": True})
        else:
            self.look(everywhere=True)
            send({"last": self.heap.changes})
