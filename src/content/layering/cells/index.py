# %% two-tests
target = [2, 1, 6]
mine = [1, 2, 6]

print("Same list?", mine == target)
print("Same picture?", same_picture(mine, target))
draw_stack(mine)
