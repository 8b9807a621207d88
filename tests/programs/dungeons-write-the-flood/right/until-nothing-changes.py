def reachable(plan, first):
    found = {first}
    size = 0
    while size < len(found):
        size = len(found)
        bag = {k for r in found for k in plan[r]["keys"]}
        for r in [e for f in found for e in plan[f]["exits"]]:
            lock = set(plan[r]["locked"])
            if not lock or lock & bag:
                found.add(r)
    return found
