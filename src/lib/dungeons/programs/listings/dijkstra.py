def dijkstra(exits, start):
    costs = {start: 0}
    parents = {}
    waiting = [start]  # @start
    while waiting:
        room = min(waiting, key=costs.get)
        waiting.remove(room)  # @settle
        for door, cost in exits[room]:
            offer = costs[room] + cost
            if door not in costs:
                waiting.append(door)  # @offer
            if door not in costs or offer < costs[door]:
                costs[door] = offer  # @lower
                parents[door] = room
    return {"costs": costs, "parents": parents}  # @done
