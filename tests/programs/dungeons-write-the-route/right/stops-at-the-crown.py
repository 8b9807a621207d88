# Stops early, and builds the route from its front.
def shortest_route(exits, start, crown):
    queue = [start]
    parents = {start: None}
    for room in queue:
        if room == crown:
            break
        for door in exits[room]:
            if door not in parents:
                parents[door] = room
                queue.append(door)
    route = []
    at = crown
    while at in parents:
        route.insert(0, at)
        at = parents[at]
    return route
