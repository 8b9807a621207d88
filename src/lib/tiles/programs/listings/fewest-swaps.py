def fewest_swaps(shows):
    board = list(shows)
    swaps = []  # @start
    for place in range(len(board)):  # @look
        while board[place] != place:
            home = board[place]  # @follow
            board[place], board[home] = board[home], board[place]  # @swap
            swaps.append([place, home])
    return swaps  # @done
