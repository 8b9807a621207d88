# Hint: The loop over `queue` also reaches the rooms that are added while it runs. In each room,
# take the keys and then try the doors.
# Hint: A new key adds the doors that were parked for it to `doors`. The room’s own exits must
# stay there too.
# Hint: Park a door that does not open. Go through one that does, unless you have seen that room.


def reachable(rooms, start):
    queue = [start]
    seen = {start}
    keys = set()
    # For each key, the locked rooms that are waiting for it.
    parked = {}

    def opens(door):
        locked = rooms[door]["locked"]
        return not locked or any(key in keys for key in locked)

    def park(door):
        for key in rooms[door]["locked"]:
            parked.setdefault(key, []).append(door)

    def go_through(door):
        seen.add(door)
        queue.append(door)

    # Arrange from here.
    for name in queue:
        doors = list(rooms[name]["exits"])
        for key in rooms[name]["keys"]:
            keys.add(key)
            doors.extend(parked.pop(key, []))
            # Not: doors = parked.pop(key, [])
        for door in doors:
            if not opens(door):
                park(door)
                # Not: seen.add(door)
            elif door not in seen:
                # Not: else:
                go_through(door)
    return queue
