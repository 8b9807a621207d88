# Never looks at the last two places.
def fewest_swaps(shows):
    board = list(shows)
    swaps = []
    for place in range(len(board) - 2):
        while board[place] != place:
            home = board[place]
            swaps.append([place, home])
            board[place], board[home] = board[home], board[place]
    return swaps
