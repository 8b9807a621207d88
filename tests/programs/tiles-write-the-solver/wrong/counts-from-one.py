# Numbers the places from 1.
def fewest_swaps(shows):
    board = list(shows)
    swaps = []
    for place in range(len(board)):
        while board[place] != place:
            home = board[place]
            swaps.append([place + 1, home + 1])
            board[place], board[home] = board[home], board[place]
    return swaps
