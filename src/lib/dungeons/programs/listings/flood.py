def flood_fill(rooms, start, carried=()):
    queue = [start]  # @start
    seen = {start}
    keys = set(carried)
    # For each key, the locked rooms that wait for it.
    parked = {}

    def opens(name):
        locked = rooms[name]["locked"]
        return not locked or any(key in keys for key in locked)

    def enqueue(name):
        if name not in seen:
            seen.add(name)
            queue.append(name)

    for name in queue:
        room = rooms[name]  # @visit
        for key in room["keys"]:
            keys.add(key)  # @take
            for door in parked.pop(key, []):
                enqueue(door)  # @unpark
        # Only the start can still be locked.
        if not opens(name):
            break
        for door in room["exits"]:
            if opens(door):
                enqueue(door)  # @queue
            else:
                for key in rooms[door]["locked"]:
                    parked.setdefault(key, []).append(door)  # @park
    locks = [name for name in rooms if rooms[name]["locked"]]
    solved = all(name in seen and opens(name) for name in locks)  # @finish
    return {"solved": solved, "reached": queue, "keys": sorted(keys)}
