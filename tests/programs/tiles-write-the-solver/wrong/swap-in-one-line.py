# Changes board[place] before it is used as an index, and so never ends.
def fewest_swaps(shows):
    board = list(shows)
    swaps = []
    for place in range(len(board)):
        while board[place] != place:
            home = board[place]
            swaps.append([place, home])
            board[place], board[board[place]] = board[home], board[place]
    return swaps
