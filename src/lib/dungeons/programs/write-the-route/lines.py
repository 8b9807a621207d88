def shortest_route(exits, start, crown):
    queue = [start]
    parents = {start: None}
    route = []
    at = crown

    # Arrange from here.
    for room in queue:
        for door in exits[room]:
            if door not in parents:
                parents[door] = room
                # Not: parents[door] = start
                queue.append(door)
    while at in parents:
        route.append(at)
        at = parents[at]
    return route[::-1]
    # Not: return route
