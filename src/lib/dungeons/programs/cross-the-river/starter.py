def cross_river(stones):
    # This frog lands on every stone, and does not think about the rules.
    route = []
    for stone in stones:
        route.append(stone)
    return route
