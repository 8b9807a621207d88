# Swaps once at each place, and goes round twice.
def fewest_swaps(shows):
    board = list(shows)
    swaps = []
    for place in list(range(len(board))) * 2:
        if board[place] != place:
            home = board[place]
            swaps.append([place, home])
            board[place], board[home] = board[home], board[place]
    return swaps
