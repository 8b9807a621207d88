# Removes from the parked list while it loops over it, and so skips a door.
def reachable(rooms, start):
    queue = [start]
    keys = []
    parked = []
    for name in queue:
        for key in rooms[name]["keys"]:
            keys.append(key)
            for door in parked:
                if key in rooms[door]["locked"]:
                    parked.remove(door)
                    queue.append(door)
        for door in rooms[name]["exits"]:
            if door in queue or door in parked:
                continue
            locked = rooms[door]["locked"]
            if not locked or any(key in keys for key in locked):
                queue.append(door)
            else:
                parked.append(door)
    return queue
