# Counts up by one, and spoils the earlier guests.
def rounds_needed(passes_to):
    rounds = 1
    for guest in range(len(passes_to)):
        length = 1
        holder = passes_to[guest]
        while holder != guest:
            holder = passes_to[holder]
            length += 1
        while rounds % length != 0:
            rounds += 1
    return rounds
