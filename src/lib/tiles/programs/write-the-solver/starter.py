def fewest_swaps(shows):
    board = list(shows)
    swaps = []
    # Swap, and record each swap.
    return swaps
