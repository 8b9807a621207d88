def shortest_route(exits, start, crown):
    queue = [start]
    parents = {start: None}
    # A for loop also reaches the items that are appended while it runs.
    for room in queue:
        # Give each new room in exits[room] a parent, and queue it.
        pass
    route = []
    # Follow the parents back from the crown.
    return route
