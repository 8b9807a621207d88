# %% my-swaps
pieces = [2, 0, 1, 5, 3, 4]
swaps = [(0, 2)]

for a, b in swaps:
    held = pieces[a]
    pieces[a] = pieces[b]
    pieces[b] = held
print(pieces)
draw_board(pieces)
