"""Finds a line that only Jupyter's own Python understands, in a cell that cannot be read."""

REMOVE = "Remove it, and run the cell again."
NO_CLOCK = "Remove it. The clock here does not measure real time, so count steps instead."
NO_PACKAGES = "Packages cannot be installed here, so remove this line."
ADVICE = {
    "time": NO_CLOCK,
    "timeit": NO_CLOCK,
    "pip": NO_PACKAGES,
    "conda": NO_PACKAGES,
    "matplotlib": "Remove this line, and draw with line_chart(…) or bar_chart(…) instead.",
}
COMMAND = r"(\s*)(?:[\w., ]+=\s*)?((?:%%?|!+)[^\s=]\S*|\?\??[\w.]+\s*$|[\w.]+\?\??\s*$)"
MAX_LINES_TRIED = 50


class MagicError(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


def starts_statement(before: list[str], indent: str) -> bool:
    """Not so inside a string or brackets, or after a backslash."""
    from codeop import compile_command

    if before and before[-1].endswith("\\"):
        return False
    try:
        compile_command("\n".join([*before, f"{indent}pass", ""]), symbol="exec")
        compile_command("\n".join([*before, f"{indent}$", ""]), symbol="exec")
    except SyntaxError as error:
        return error.text is not None and error.text.strip() == "$"
    return False


def message_for(command: str) -> str:
    if command[0] not in "%!":
        return f"{command} works only in Jupyter. Write help({command.strip('?')}) instead."
    kind = "a shell command" if command[0] == "!" else "a Jupyter magic"
    advice = ADVICE.get(command.lstrip("%!"), REMOVE)
    return f"{command} is {kind}, which does not work here. {advice}"


def refuse_magic(source: str) -> None:
    import re

    lines = source.split("\n")
    found = [(at, match) for at, line in enumerate(lines) if (match := re.match(COMMAND, line))]
    for at, match in found[:MAX_LINES_TRIED]:
        if starts_statement(lines[:at], match[1]):
            raise MagicError(message_for(match[2].strip()), at + 1)
