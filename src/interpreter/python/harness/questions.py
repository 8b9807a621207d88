"""Turns an argument that holds a counted question into the function that asks it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# As in src/lib/exercise/question.ts.
MOST_REPEATS = 8


class RefusedQuestionError(Exception):
    """Its text is the whole message."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def with_question(argument: Any) -> object:
    if not isinstance(argument, dict) or "$question" not in argument:
        return argument
    question: Any = argument["$question"]
    times_asked: dict[int, int] = {}

    def refusal(reason: str, about: object) -> RefusedQuestionError:
        message = question["refusals"][reason].replace("{}", repr(about)[:40])
        return RefusedQuestionError("error" if reason == "unknown" else reason, message)

    def ask(number: Any = None) -> bool:
        is_whole = type(number) is int or (type(number) is float and number.is_integer())
        if not is_whole or not 0 <= number < len(question["answers"]):
            raise refusal("unknown", number)
        number = int(number)
        times_asked[number] = times_asked.get(number, 0) + 1
        if times_asked[number] >= MOST_REPEATS:
            raise refusal("repeats", number)
        if len(times_asked.keys() - question["free"]) > question["allowed"]:
            raise refusal("questions", number)
        return question["answers"][number] == "y"

    name = "".join(f"_{each.lower()}" if each.isupper() else each for each in question["name"])
    ask.__name__ = ask.__qualname__ = name
    return ask
