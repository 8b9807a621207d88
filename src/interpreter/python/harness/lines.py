"""Reads from a program's bytecode what each line can change, so the tracer looks only then."""

from _opcode_metadata import opmap  # pyright: ignore[reportMissingImports]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from types import CodeType

CHANGING = ("CALL", "STORE_ATTR", "STORE_SUBSCR", "STORE_SLICE", "DELETE_ATTR", "DELETE_SUBSCR")
CHANGES_OBJECT = {code for name, code in opmap.items() if name.startswith(CHANGING)}
SETTING = ("STORE_FAST", "STORE_NAME", "STORE_DEREF")
SETS_VARIABLE = {code for name, code in opmap.items() if name.startswith(SETTING)}
CHANGES_GLOBAL = {opmap["STORE_GLOBAL"], opmap["DELETE_GLOBAL"]}
# The arguments of BINARY_OP for `+=` and its like.
IN_PLACE = range(13, 26)


def with_inner(codes: Iterable[CodeType]) -> Iterator[CodeType]:
    for code in codes:
        yield code
        yield from with_inner(each for each in code.co_consts if isinstance(each, type(code)))


class Lines:
    def __init__(self, programs: Iterable[CodeType]) -> None:
        self.changing: set[int | None] = set()
        self.in_place: set[int | None] = set()
        self.stores: list[int | None] = []
        self.change_globals = False
        for code in with_inner(programs):
            for start, end, line in code.co_lines():
                for at in range(start, end, 2):
                    self.note(line, *code.co_code[at : at + 2])
        # Only a line that sets one variable shows, by that variable, what its `+=` did.
        self.changing.update(line for line in self.in_place if self.stores.count(line) > 1)

    def note(self, line: int | None, opcode: int, argument: int) -> None:
        if opcode in CHANGES_OBJECT:
            self.changing.add(line)
        elif opcode == opmap["BINARY_OP"] and argument in IN_PLACE:
            self.in_place.add(line)
        elif opcode in SETS_VARIABLE:
            self.stores.append(line)
        elif opcode in CHANGES_GLOBAL:
            self.change_globals = True


def line_at(code: CodeType, offset: int) -> int | None:
    return next((line for start, end, line in code.co_lines() if start <= offset < end), None)
