from itertools import zip_longest

from .flood import flood_fill
from .walk import walk


def race(rooms, start, rolls):
    path = walk(rooms, start, False, rolls)["path"] or [start]
    reached = flood_fill(rooms, start)["reached"]

    turns = zip_longest(path, reached, fillvalue="-")
    for turn, (wanderer, flood) in enumerate(turns, start=1):
        print(turn, wanderer, flood)  # @race
        if turn == len(reached):
            print("The flood fill is done.")  # @flood-done
        if turn == len(path):
            print("The walk is done.")  # @walk-done
    return {"walk": len(path), "flood": len(reached)}
