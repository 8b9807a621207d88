# %% even-sizes
tiles = split_picture(
    width=640,
    height=640,
    tiles=20,
    order="largest",
    band=60,
)

areas = [tile.width * tile.height for tile in tiles]
gap = max(areas) / min(areas)
print(f"The biggest is {gap:.1f} times the smallest.")
draw_tiles(tiles)
