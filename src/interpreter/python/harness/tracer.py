"""Writes a run's steps to the host as they happen, one line of JSON each."""

import os
import sys
from _opcode_metadata import opmap  # pyright: ignore

from .answers import write_json
from .errors import PROGRAM_FILE
from .heap import Heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

TRACE_STREAM = 3
IS_FUNCTION, IS_GENERATOR = 0x01, 0x20
# A frame that ends on any other instruction is being left by an exception.
RETURNS = (opmap["RETURN_VALUE"], opmap["YIELD_VALUE"], opmap["RESUME"])
OWN_CALLS = 20
PLAIN = (int, float, str)
UNSET = object()


def send(message: object) -> None:
    os.write(TRACE_STREAM, (write_json(message) + "\n").encode())


def is_own_global(name: str, value: object) -> bool:
    """Not a module, nor anything that was imported or that Python put there."""
    if name.startswith("__") or isinstance(value, type(sys)):
        return False
    return not callable(value) or getattr(value, "__module__", None) == "program"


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
        self.closed = 0
        self.heaviest = 0
        self.globals_can_change = False
        self.arguments: list[object] | None = None
        self.called: FrameType | None = None

    def variables(self, scope: Scope) -> dict[str, object]:
        frame = scope.frame
        if frame and scope.is_plain:
            return frame.f_locals.copy()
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

    def look(self) -> None:
        heap, top = self.heap, self.scopes[-1]
        heap.find_changes()
        self.compare(top)
        for scope in top.owners.values():
            self.compare(scope)
        if top.depth and self.globals_can_change:
            self.compare(self.scopes[0])
        heap.settle()
        if heap.weight > 2 * self.heaviest + 1000:
            heap.watch_only([value for scope in self.scopes for value in scope.shown.values()])
            self.heaviest = heap.weight

    def step(self, event: str, frame: FrameType) -> None:
        self.look()
        send([event, frame.f_lineno, *self.heap.changes])
        self.heap.changes.clear()

    def close_frames(self) -> None:
        for _ in range(self.closed):
            self.scopes.pop()
            self.heap.changes.append(["pop"])
        self.closed = 0

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != PROGRAM_FILE:
            return None
        if code.co_name == "<module>":
            self.scopes[0].frame = frame
            return self.on_top_level
        if not code.co_flags & IS_FUNCTION or code.co_name == "__annotate__":
            return None
        self.close_frames()
        # The caller may have set a variable since its last step, as a comprehension does.
        self.compare(self.scopes[-1])
        self.heap.changes.append(["push", code.co_name])
        self.scopes.append(Scope(len(self.scopes), frame, self.scopes))
        self.globals_can_change |= opmap["STORE_GLOBAL"] in code.co_code[::2]
        if self.arguments is not None:
            send({"args": [self.heap.encode(value) for value in self.arguments]})
            self.arguments, self.called = None, frame
        self.step("call", frame)
        return self.on_event

    def on_top_level(self, frame: FrameType, event: str, _value: object) -> Any:
        if event == "line":
            self.close_frames()
            self.step("line", frame)
        elif event == "return":
            self.scopes[0].frame = None
        return self.on_top_level

    def on_event(self, frame: FrameType, event: str, value: object) -> Any:
        if event == "line":
            self.close_frames()
            self.step("line", frame)
        elif event == "return":
            if frame.f_code.co_code[frame.f_lasti] in RETURNS:
                self.close_frames()
                returned = self.heap.encode(value)
                self.heap.changes.append(["value", returned])
                self.step("return", frame)
                if frame is self.called and not frame.f_code.co_flags & IS_GENERATOR:
                    send({"returned": returned})
            # Closed only at the next step: if that is an error, it shows the calls that led to it.
            self.closed += 1
        return self.on_event

    def start(self) -> None:
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_CALLS)
        sys.settrace(self.on_call)

    def finish(self) -> None:
        """Sends what changed after the last step, for the host to put in an error step."""
        if sys.gettrace() is None:
            send({"failed": True})
            return
        sys.settrace(None)
        self.look()
        send({"last": self.heap.changes})
