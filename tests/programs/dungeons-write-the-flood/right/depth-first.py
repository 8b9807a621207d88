def visit(rooms, here, visited, held):
    visited.append(here)
    held.update(rooms[here]["keys"])
    for there in rooms[here]["exits"]:
        locked = rooms[there]["locked"]
        if there not in visited and (not locked or held.intersection(locked)):
            visit(rooms, there, visited, held)


def reachable(rooms, start):
    held = set()
    while True:
        before = len(held)
        visited = []
        visit(rooms, start, visited, held)
        if len(held) == before:
            return visited
