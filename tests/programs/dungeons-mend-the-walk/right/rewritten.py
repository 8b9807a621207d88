def walk(rooms, start, allow_random_start, rolls):
    if start not in rooms and not allow_random_start:
        return {"outcome": "bad-start", "path": []}
    at = start if start in rooms else list(rooms)[int(rolls.pop() * len(rooms))]
    trail = [at]
    bag = set()
    locks = {r for r in rooms if rooms[r].locked}
    outcome = None
    while outcome is None:
        bag |= set(rooms[at].keys)
        fitted = {r for r in locks if bag & set(rooms[r].locked)}
        locks -= fitted & {at}
        near = [] if at in locks else [r for r in rooms[at].exits if r in rooms]
        locks -= fitted & set(near)
        free = [r for r in near if r not in locks]
        if not locks:
            outcome = "solved"
        elif not free:
            outcome = "trapped"
        elif len(trail) == 21:
            outcome = "gave-up"
        else:
            at = free[int(rolls.pop() * len(free))]
            trail.append(at)
    return {"outcome": outcome, "path": trail}
