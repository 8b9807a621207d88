def put_in_order(patterns, arrows):
    waiting = dict.fromkeys(patterns, 0)
    after = {p: [] for p in patterns}
    for a, b in arrows:
        after[a].append(b)
        waiting[b] += 1
    order = []
    # Arrange from here.
    free = [p for p in patterns if waiting[p] == 0]
    # Not: free = [p for p in patterns if len(after[p]) == 0]
    while free:
        pattern = free.pop()
        order.append(pattern)
        for later in after[pattern]:
            waiting[later] -= 1
            # Not: waiting[pattern] -= 1
            if waiting[later] == 0:
                free.append(later)
    if len(order) < len(patterns):
        # Not: if len(order) == 0:
        return None
    return order
