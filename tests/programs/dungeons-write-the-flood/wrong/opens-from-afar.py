# Enters any room that a key fits, even with no way to its door.
def reachable(rooms, start):
    queue = [start]
    keys = []
    parked = []
    for name in queue:
        keys += rooms[name].keys
        doors = parked + rooms[name].exits
        doors += [far for far in rooms if rooms[far].locked]
        parked = []
        for door in doors:
            if door in queue:
                continue
            locked = rooms[door].locked
            if not locked or any(key in keys for key in locked):
                queue.append(door)
            else:
                parked.append(door)
    return queue
