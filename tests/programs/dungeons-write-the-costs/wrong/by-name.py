# Takes the first room in the alphabet.
def cheapest_costs(exits, start):
    costs = {start: 0}
    waiting = [start]
    while waiting:
        room = min(waiting)
        waiting.remove(room)
        for door, cost in exits[room]:
            offer = costs[room] + cost
            if door not in costs:
                waiting.append(door)
            costs[door] = min(offer, costs.get(door, offer))
    return costs
