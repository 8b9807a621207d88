# Makes every offer again until none is better.
def cheapest_costs(exits, start):
    costs = {room: float("inf") for room in exits}
    costs[start] = 0
    changed = True
    while changed:
        changed = False
        for room in exits:
            for door, cost in exits[room]:
                if costs[room] + cost < costs[door]:
                    costs[door] = costs[room] + cost
                    changed = True
    return costs
