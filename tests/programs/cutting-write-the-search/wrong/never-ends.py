# Waits for low and high to meet.
def find_fatal_cut(count, can_still_win):
    low = 0
    high = count
    while low < high:
        middle = (low + high) // 2
        if can_still_win(middle):
            low = middle
        else:
            high = middle
    return high
