# Keeps every offer, and skips those for settled rooms.
import heapq


def cheapest_costs(exits, start):
    costs = {}
    offers = [(0, start)]
    while offers:
        total, room = heapq.heappop(offers)
        if room in costs:
            continue
        costs[room] = total
        for door, cost in exits[room]:
            heapq.heappush(offers, (total + cost, door))
    return costs
