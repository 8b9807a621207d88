# %% how-often
one_ways = 3

counts = {"Right": 0, "Wrong yes": 0, "Wrong no": 0}
for _ in range(200):
    dungeon = random_dungeon(8, 2, one_ways=one_ways)
    flood = flood_fill(dungeon).solved
    truth = solve_dungeon(dungeon).verdict == "solvable"
    if flood == truth:
        counts["Right"] += 1
    else:
        counts["Wrong yes" if flood else "Wrong no"] += 1
show_table(counts, ["The flood was", "Dungeons"])
