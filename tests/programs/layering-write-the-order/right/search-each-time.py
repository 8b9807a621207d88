def put_in_order(patterns, arrows):
    order = []
    while len(order) < len(patterns):
        blocked = {b for a, b in arrows if a not in order}
        free = [p for p in patterns if p not in order and p not in blocked]
        if not free:
            return None
        order.append(free[0])
    return order
