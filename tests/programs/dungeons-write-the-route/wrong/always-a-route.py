# Returns the crown alone where there is no route.
def shortest_route(exits, start, crown):
    queue = [start]
    parents = {start: None}
    for room in queue:
        for door in exits[room]:
            if door not in parents:
                parents[door] = room
                queue.append(door)
    route = []
    at = crown
    while at:
        route.append(at)
        at = parents.get(at)
    route.reverse()
    return route
