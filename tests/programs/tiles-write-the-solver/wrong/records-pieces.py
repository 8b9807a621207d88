# Records the pieces, and not their places.
def fewest_swaps(shows):
    board = list(shows)
    swaps = []
    for place in range(len(board)):
        while board[place] != place:
            home = board[place]
            swaps.append([board[place], board[home]])
            board[place], board[home] = board[home], board[place]
    return swaps
