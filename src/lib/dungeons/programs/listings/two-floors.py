from .flood import flood_fill
from .walk import walk


# Each floor is a dict with "rooms", "start" and "rolls".
def check_floors(floors, checker):
    ground, upstairs = floors  # @before
    below = check(ground, [], checker)  # @downstairs
    carried = below["keys"]  # @carry
    above = check(upstairs, carried, checker)  # @upstairs
    return below["solved"] and above["solved"]


def check(floor, carried, checker):
    rooms, start = floor["rooms"], floor["start"]
    if checker == "flood":
        return flood_fill(rooms, start, carried)
    result = walk(rooms, start, False, floor["rolls"], carried)
    return {"solved": result["outcome"] == "solved", "keys": result["keys"]}
