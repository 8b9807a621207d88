# Floods three times, and not until nothing changes.
def visit(rooms, here, visited, held):
    visited.append(here)
    held.update(rooms[here]["keys"])
    for there in rooms[here]["exits"]:
        locked = rooms[there]["locked"]
        if there not in visited and (not locked or held.intersection(locked)):
            visit(rooms, there, visited, held)


def reachable(rooms, start):
    held = set()
    for _ in range(3):
        visited = []
        visit(rooms, start, visited, held)
    return visited
