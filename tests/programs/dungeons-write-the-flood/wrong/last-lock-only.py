# Tries only the last key that a lock names.
def reachable(rooms, start):
    queue = [start]
    keys = []
    parked = []
    for name in queue:
        keys += rooms[name].keys
        doors = parked + rooms[name].exits
        parked = []
        for door in doors:
            if door in queue:
                continue
            locked = rooms[door].locked
            if not locked or locked[-1] in keys:
                queue.append(door)
            else:
                parked.append(door)
    return queue
