# Takes the oldest room, but a room waits again after a better offer.
def cheapest_costs(exits, start):
    costs = {start: 0}
    waiting = [start]
    while waiting:
        room = waiting[0]
        waiting.remove(room)
        for door, cost in exits[room]:
            offer = costs[room] + cost
            if door not in costs or offer < costs[door]:
                waiting.append(door)
            costs[door] = min(offer, costs.get(door, offer))
    return costs
