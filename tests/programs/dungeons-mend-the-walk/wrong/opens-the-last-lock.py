# Opens the last lock in the list, and not this one.
def walk(rooms, start, allow_random_start, rolls):
    names = list(rooms)
    path = []

    def pick(items):
        return items[int(rolls[len(path)] * len(items))]

    if start not in names:
        if not allow_random_start:
            return {"outcome": "bad-start", "path": path}
        start = pick(names)

    shut = [name for name in names if rooms[name]["locked"]]
    keys = []

    def try_to_open(name):
        if name not in shut:
            return
        for key in rooms[name]["locked"]:
            if key in keys:
                shut.pop()
                return

    here = start
    while True:
        path.append(here)
        keys.extend(rooms[here]["keys"])
        try_to_open(here)
        if here in shut:
            return {"outcome": "trapped", "path": path}
        exits = [name for name in rooms[here]["exits"] if name in names]
        for name in exits:
            try_to_open(name)
        if not shut:
            return {"outcome": "solved", "path": path}
        usable = [name for name in exits if name not in shut]
        if not usable:
            return {"outcome": "trapped", "path": path}
        if len(path) > 20:
            return {"outcome": "gave-up", "path": path}
        here = pick(usable)
