def cheapest_costs(exits, start):
    costs = {start: 0}
    waiting = [start]
    while waiting:
        # This takes the oldest room. Take the cheapest.
        room = waiting[0]
        waiting.remove(room)
        for door, cost in exits[room]:
            # Make an offer to the room behind this door.
            pass
    return costs
