# Looks only at place 0.
def fewest_swaps(shows):
    board = list(shows)
    swaps = []
    for place in range(1):
        while board[place] != place:
            home = board[place]
            swaps.append([place, home])
            board[place], board[home] = board[home], board[place]
    return swaps
