# Swaps only neighbours.
def fewest_swaps(board):
    swaps = []
    for end in range(len(board) - 1, 0, -1):
        for i in range(end):
            if board[i] > board[i + 1]:
                board[i], board[i + 1] = board[i + 1], board[i]
                swaps.append([i, i + 1])
    return swaps
