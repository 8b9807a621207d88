# rolls is a list of random numbers from 0 up to 1.
def walk(rooms, start, allow_random_start, rolls, carried=()):
    shut = [name for name in rooms if rooms[name]["locked"]]
    keys = set(carried)
    path = []

    def pick(items):
        return items[int(rolls[len(path)] * len(items))]

    def answer(outcome):
        return {"outcome": outcome, "path": path, "keys": sorted(keys), "shut": shut}

    def try_to_open(name):
        if name in shut and any(key in keys for key in rooms[name]["locked"]):
            shut.remove(name)

    if not shut:
        return answer("solved")  # @nothing-locked
    if not keys and not any(rooms[name]["keys"] for name in rooms):
        return answer("no-keys")  # @no-keys
    here = start
    if start not in rooms:
        if not allow_random_start:
            return answer("bad-start")  # @bad-start
        here = pick(list(rooms))  # @random-start
    wanted = 100 * len(rooms) * len(shut)
    budget = min(10000, max(1000, wanted))  # @budget

    while True:
        path.append(here)  # @arrive
        keys.update(rooms[here]["keys"])
        try_to_open(here)
        # Only the start can still be shut.
        exits = [] if here in shut else rooms[here]["exits"]
        for name in exits:
            try_to_open(name)
        usable = [name for name in exits if name not in shut]

        if not shut:
            return answer("solved")  # @solved
        if not usable:
            return answer("trapped")  # @trapped
        if len(path) > budget:
            return answer("gave-up")  # @gave-up
        here = pick(usable)
