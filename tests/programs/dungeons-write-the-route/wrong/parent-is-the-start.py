# Gives every room the start as its parent.
def shortest_route(exits, start, crown):
    queue = [start]
    parents = {start: None}
    for room in queue:
        for door in exits[room]:
            if door not in parents:
                parents[door] = start
                queue.append(door)
    route = []
    at = crown
    while at in parents:
        route.append(at)
        at = parents[at]
    route.reverse()
    return route
