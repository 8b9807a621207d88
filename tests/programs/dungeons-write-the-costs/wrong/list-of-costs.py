# Returns the costs without their rooms.
def cheapest_costs(exits, start):
    costs = {start: 0}
    waiting = [start]
    while waiting:
        room = min(waiting, key=costs.get)
        waiting.remove(room)
        for door, cost in exits[room]:
            offer = costs[room] + cost
            if door not in costs:
                waiting.append(door)
            costs[door] = min(offer, costs.get(door, offer))
    return list(costs.values())
