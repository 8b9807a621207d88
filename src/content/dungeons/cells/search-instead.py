# %% spare-key
keep = example_dungeon("keep")
carried = []

flood = flood_fill(keep, carried=carried)
print("Every lock opened:", flood.solved)
draw_dungeon(keep, marked=flood.reached)
