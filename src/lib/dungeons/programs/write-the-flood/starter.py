def reachable(rooms, start):
    queue = [start]
    # A for loop also reaches the items that are appended while it runs.
    for name in queue:
        room = rooms[name]
        # Take the keys. Queue or park each new neighbour.
    return queue
