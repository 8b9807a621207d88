# Returns the order of the visits.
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
    while at in parents:
        route.append(at)
        at = parents[at]
    route.reverse()
    return queue[: queue.index(crown) + 1] if route else []
