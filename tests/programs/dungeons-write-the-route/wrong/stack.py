# Takes the newest room.
def shortest_route(exits, start, crown):
    queue = [start]
    parents = {start: None}
    while queue:
        room = queue.pop()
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
    return route
