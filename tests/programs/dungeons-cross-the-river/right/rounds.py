def cross_river(stones):
    routes = {(0, 0): [0]}
    while routes:
        longer = {}
        for (before, here), route in routes.items():
            if here == stones[-1]:
                return route
            for stone in stones:
                if stone > here and abs((stone - here) - (here - before)) <= 1:
                    longer[here, stone] = [*route, stone]
        routes = longer
    return []
