def cross_river(stones):
    # Each route waits with the length of its last jump.
    waiting = [([0], 0)]
    seen = set()

    # Arrange from here.
    for route, last in waiting:
        here = route[-1]
        if here == stones[-1]:
            return route
        for jump in [last - 1, last, last + 1]:
            stone = here + jump
            name = (stone, jump)
            # Not: name = stone
            if jump > 0 and stone in stones and name not in seen:
                seen.add(name)
                waiting.append(([*route, stone], jump))
                # Not: waiting.append(([*route, stone], last))
    return []
