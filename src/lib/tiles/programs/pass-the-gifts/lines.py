# Hint: For each guest, first count the rounds until their gift comes back.
# Hint: Then make `rounds` a multiple of that count, without spoiling it for the earlier guests.


def rounds_needed(passes_to):
    rounds = 1
    # Arrange from here.
    for guest in range(len(passes_to)):
        length = 1
        # Not: length = 2
        holder = passes_to[guest]
        while holder != guest:
            holder = passes_to[holder]
            length += 1
        step = rounds
        while rounds % length != 0:
            rounds += step
            # Not: rounds += 1
    return rounds
