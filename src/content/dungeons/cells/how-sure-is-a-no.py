# %% margin
house = example_dungeon("house")
walks = 25

shares = []
for _ in range(200):
    solved = walk_many(house, walks, random_start=True).solved
    shares.append(100 * solved / walks)
print("Margin:", 100 / walks**0.5, "points")
histogram(shares, x_title="Per cent solved", y_title="Samples")
