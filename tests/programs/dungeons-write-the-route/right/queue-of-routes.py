# Keeps whole routes, and no parents.
def shortest_route(exits, start, crown):
    routes = [[start]]
    seen = {start}
    while routes:
        route = routes.pop(0)
        room = route[-1]
        if room == crown:
            return route
        for door in exits[room]:
            if door not in seen:
                routes.append([*route, door])
            seen.add(door)
    return []
