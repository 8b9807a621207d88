def cheapest_costs(exits, start):
    costs = {start: 0}
    waiting = [start]

    # Arrange from here.
    while waiting:
        room = min(waiting, key=costs.get)
        # Not: room = waiting[0]
        waiting.remove(room)
        for door, cost in exits[room]:
            offer = costs[room] + cost
            # Not: offer = cost
            if door not in costs:
                waiting.append(door)
            costs[door] = min(offer, costs.get(door, offer))
            # Not: costs[door] = costs.get(door, offer)
    return costs
