from copy import deepcopy

from .walk import walk


def check_twice(rooms, start, on_copies, rolls):
    def given():  # @before
        return deepcopy(rooms) if on_copies else rooms

    first = check(given(), start, rolls)  # @checked
    second = check(given(), start, rolls)  # @again
    return {"first": first, "second": second, "rooms": rooms}


def check(rooms, start, rolls):
    """This check changes the rooms that it is given."""
    result = walk(rooms, start, False, rolls)
    for name, room in rooms.items():
        room["keys"] = [key for key in room["keys"] if key not in result["keys"]]
        if name not in result["shut"]:
            room["locked"] = []
    return result["outcome"]
