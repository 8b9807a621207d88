# %% extra-cost
floor = painted_floor()
extra = 0

exits = [[a, b, cost + extra] for a, b, cost in floor.exits]
found = cheapest_routes(floor["count"], exits, floor.start)

route = []
room = floor.goal
while room != -1:
    route.insert(0, room)
    room = found.parents[room]
print("Moves:", len(route) - 1, "Cost:", found.costs[floor.goal])
draw_floor(floor, found.costs, route)
