def cross_river(stones):
    best = {stone: {} for stone in stones}
    best[0][0] = [0]
    for stone in stones:
        for last, route in best[stone].items():
            for jump in range(max(1, last - 1), last + 2):
                there = best.get(stone + jump)
                if there is None:
                    continue
                if jump not in there or len(there[jump]) > len(route):
                    there[jump] = [*route, stone + jump]
    return min(best[stones[-1]].values(), key=len, default=[])
