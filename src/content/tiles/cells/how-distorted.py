# %% wall
band = 60

worst = []
for _ in range(200):
    tiles = split_picture(tiles=24, band=band)
    ratios = [max(t.width / t.height, t.height / t.width) for t in tiles]
    worst.append(max(ratios))
print(f"Worst of all: {max(worst):.2f}")
histogram(worst, x_title="Worst ratio", y_title="Boards")
