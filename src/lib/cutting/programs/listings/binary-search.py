def find_fatal_cut(count, can_still_win):
    low = 0
    high = count  # @begin
    while high - low > 1:
        middle = (low + high) // 2  # @ask
        if can_still_win(middle):
            low = middle  # @yes
        else:
            high = middle  # @no
    return high  # @done
