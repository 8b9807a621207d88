# Takes the keys of a room that it has only looked into.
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
            keys += rooms[door].keys
            locked = rooms[door].locked
            if not locked or any(key in keys for key in locked):
                queue.append(door)
            else:
                parked.append(door)
    return queue
