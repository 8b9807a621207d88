def fewest_swaps(shows):
    visited = set()
    for first in range(len(shows)):
        if first not in visited:
            at = shows[first]
            while at != first:
                visited.add(at)
                yield first, at
                at = shows[at]
