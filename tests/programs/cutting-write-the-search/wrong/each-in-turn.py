# Asks about every cut, from the end.
def find_fatal_cut(count, can_still_win):
    for cut in range(count, 0, -1):
        if can_still_win(cut - 1):
            return cut
