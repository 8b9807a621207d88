from collections import deque


def reachable(rooms, start):
    todo = deque([start])
    done = []
    keys = set()
    blocked = []
    while todo:
        current = todo.popleft()
        room = rooms[current]
        if current in done:
            continue
        if room.locked and keys.isdisjoint(room.locked):
            blocked.append(current)
            continue
        done.append(current)
        todo.extend(room.exits)
        if room.keys:
            keys.update(room.keys)
            todo.extend(blocked)
            blocked = []
    return done
