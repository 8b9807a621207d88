from functools import cache


def cross_river(stones):
    @cache
    def onwards(here, last):
        if here == stones[-1]:
            return (here,)
        jumps = [j for j in (last + 1, last, last - 1) if j > 0 and here + j in stones]
        routes = [onwards(here + jump, jump) for jump in jumps]
        return min(((here, *route) for route in routes if route), key=len, default=())

    return onwards(0, 0)
