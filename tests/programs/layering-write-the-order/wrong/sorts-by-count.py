# Sorts by the number of arrows that point at each pattern.
def put_in_order(patterns, arrows):
    return sorted(patterns, key=lambda p: sum(b == p for _, b in arrows))
