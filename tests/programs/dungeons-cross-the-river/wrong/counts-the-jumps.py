# Returns the number of jumps, and not the route.
def cross_river(stones):
    queue = [([0], 0)]
    seen = set()
    for route, last in queue:
        here = route[-1]
        if here == stones[-1]:
            return len(route) - 1
        for jump in [last - 1, last, last + 1]:
            state = (here + jump, jump)
            if jump > 0 and here + jump in stones and state not in seen:
                seen.add(state)
                queue.append(([*route, here + jump], jump))
    return []
