def find_fatal_cut(count, can_still_win):
    # This finds the right cut, but it asks too many questions.
    cut = 1
    while can_still_win(cut):
        cut += 1
    return cut
