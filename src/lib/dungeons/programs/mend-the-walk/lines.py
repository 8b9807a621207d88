# Task: `wander` is written for you. Add the two functions that it calls, and then start the walk.
# `try_to_open` takes a room out of `shut` if you hold a key to it. `exits_of` leaves out exits to
# rooms that do not exist. A start that is no room gives `"bad-start"`, unless a random start is
# allowed.
# Hint: There are three parts: the two functions, and then the check of the start. The call of
# `wander` comes last.
# Hint: Read the test for a random start aloud. Is it the right way round?
# Hint: The walk may try a door that it has already opened. That room is no longer in `shut`.


def walk(rooms, start, allow_random_start, rolls):
    names = list(rooms)
    shut = [name for name in names if rooms[name]["locked"]]
    path = []
    keys = []

    def pick(items):
        return items[int(rolls[len(path)] * len(items))]

    def wander(here):
        while True:
            path.append(here)
            keys.extend(rooms[here]["keys"])
            try_to_open(here)
            if here in shut:
                return "trapped"
            for name in exits_of(here):
                try_to_open(name)
            if not shut:
                return "solved"
            usable = [name for name in exits_of(here) if name not in shut]
            if not usable:
                return "trapped"
            if len(path) > 20:
                return "gave-up"
            here = pick(usable)

    # Arrange from here.
    def try_to_open(name):
        has_key = any(key in keys for key in rooms[name]["locked"])
        if has_key and name in shut:
            # Not: if has_key:
            shut.remove(name)

    def exits_of(name):
        return [door for door in rooms[name]["exits"] if door in names]
        # Not: return rooms[name]["exits"]

    if start not in names:
        if not allow_random_start:
            # Not: if allow_random_start:
            return {"outcome": "bad-start", "path": path}
        start = pick(names)
    return {"outcome": wander(start), "path": path}
