def find_fatal_cut(count, can_still_win):
    low = 1
    high = count
    while low < high:
        middle = (low + high) // 2
        if can_still_win(middle):
            low = middle + 1
        else:
            high = middle
    return low
