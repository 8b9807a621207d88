# Throws a key away once it has opened a room.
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
            if not locked or any(key in keys for key in locked):
                queue.append(door)
                keys = [key for key in keys if key not in locked]
            else:
                parked.append(door)
    return queue
