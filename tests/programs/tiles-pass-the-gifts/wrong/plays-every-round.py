# Plays every round, which is too slow for a big party.
def rounds_needed(passes_to):
    holders = passes_to
    rounds = 1
    while holders != sorted(holders):
        holders = [passes_to[holder] for holder in holders]
        rounds += 1
    return rounds
