# Parks a room only under the first key that fits it.
def reachable(rooms, start):
    queue = [start]
    seen = {start}
    keys = set()
    # For each key, the locked rooms that are waiting for it.
    parked = {}
    for name in queue:
        doors = list(rooms[name]["exits"])
        for key in rooms[name]["keys"]:
            keys.add(key)
            doors.extend(parked.pop(key, []))
        for door in doors:
            if door in seen:
                continue
            locked = rooms[door]["locked"]
            if not locked or any(key in keys for key in locked):
                seen.add(door)
                queue.append(door)
            else:
                for key in locked[:1]:
                    parked.setdefault(key, []).append(door)
    return queue
