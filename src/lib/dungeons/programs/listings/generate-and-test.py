from .walk import walk


# Each shuffle is a dict with "rooms", "start" and "rolls".
def generate_and_test(shuffles, checker):
    for attempt, shuffle in enumerate(shuffles, start=1):
        rooms, start = shuffle["rooms"], shuffle["start"]  # @shuffle
        if passes(rooms, start, shuffle["rolls"], checker):
            return {"attempt": attempt, "rooms": rooms, "start": start}  # @keep
        print("Threw away attempt", attempt)  # @throw-away
    return None  # @give-up


def passes(rooms, start, rolls, checker):
    if checker == "search":
        return search(rooms, start)
    return walk(rooms, start, False, rolls)["outcome"] == "solved"


def search(rooms, start):
    """State search. A state is a room, the keys held and the locks still shut."""
    locks = {name for name in rooms if rooms[name]["locked"]}
    queue = [(start, set(), locks)]
    seen = set()
    for here, keys_before, shut_before in queue:
        exits = rooms[here]["exits"]
        keys = keys_before.union(rooms[here]["keys"])
        opened = {name for name in exits if keys.intersection(rooms[name]["locked"])}
        shut = shut_before - opened
        if not shut:
            return True
        state = (here, frozenset(keys), frozenset(shut))
        if state in seen:
            continue
        seen.add(state)
        for name in exits:
            if name not in shut:
                queue.append((name, keys, shut))
    return False
