def put_in_order(patterns, arrows):
    waiting = dict.fromkeys(patterns, 0)
    after = {p: [] for p in patterns}
    for a, b in arrows:
        after[a].append(b)
        waiting[b] += 1
    free = [p for p in patterns if waiting[p] == 0]
    order = []
    while free:
        pattern = free.pop(0)
        order.append(pattern)
        for later in after[pattern]:
            waiting[later] -= 1
            if waiting[later] == 0:
                free.append(later)
    if len(order) < len(patterns):
        return None
    return order
