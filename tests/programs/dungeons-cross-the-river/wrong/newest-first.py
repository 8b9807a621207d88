# Takes the newest route first, so the first to arrive may not be the shortest.
def cross_river(stones):
    queue = [([0], 0)]
    seen = set()
    while queue:
        route, last = queue.pop()
        here = route[-1]
        if here == stones[-1]:
            return route
        for jump in [last + 1, last, last - 1]:
            state = (here + jump, jump)
            if jump > 0 and here + jump in stones and state not in seen:
                seen.add(state)
                queue.append(([*route, here + jump], jump))
    return []
