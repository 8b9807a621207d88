def find_fatal_cut(count, can_still_win):
    # Arrange from here.
    low = 0
    # Not: low = 1
    high = count
    while high - low > 1:
        # Not: while high - low > 0:
        middle = (low + high) // 2
        if can_still_win(middle):
            low = middle
            # Not: low = middle + 1
        else:
            high = middle
            # Not: high = middle - 1
    return high
    # Not: return low
