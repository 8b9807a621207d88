def fewest_swaps(shows):
    board = list(shows)
    # Arrange from here.
    swaps = []
    for place in range(len(board)):
        while board[place] != place:
            # Not: if board[place] != place:
            home = board[place]
            swaps.append([place, home])
            board[place] = board[home]
            board[home] = home
            # Not: board[home] = board[place]
    return swaps
    # Not: return board
