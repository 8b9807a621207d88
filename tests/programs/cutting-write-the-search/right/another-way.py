from bisect import bisect_left


def find_fatal_cut(count, can_still_win):
    return bisect_left(range(count + 1), True, key=lambda cut: not can_still_win(cut))
