from collections import deque


def put_in_order(patterns, arrows):
    waiting = dict.fromkeys(patterns, 0)
    after = {p: [] for p in patterns}
    for a, b in arrows:
        after[a].append(b)
        waiting[b] += 1  # @count
    free = deque(p for p in patterns if waiting[p] == 0)  # @find
    order = []
    while free:
        pattern = free.popleft()
        order.append(pattern)  # @take
        for later in after[pattern]:
            waiting[later] -= 1  # @lower
            if waiting[later] == 0:
                free.append(later)  # @free
    if len(order) < len(patterns):
        return None  # @stuck
    return order  # @done
