# Returns low.
def find_fatal_cut(count, can_still_win):
    low = 0
    high = count
    while high - low > 1:
        middle = (low + high) // 2
        if can_still_win(middle):
            low = middle
        else:
            high = middle
    return low
