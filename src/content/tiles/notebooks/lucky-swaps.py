# %% cycles
def count_cycles(shuffle):
    seen = set()
    cycles = 0
    for start in range(len(shuffle)):
        if start in seen:
            continue
        cycles += 1
        at = start
        while at not in seen:
            seen.add(at)
            at = shuffle[at]
    return cycles


example = example_shuffle("cycles")
print("Tiles minus cycles:", len(example) - count_cycles(example))
print("Fewest swaps:", len(fewest_swaps(example)))
draw_cycles(example)

# %% means
rows = []
for tiles in [1, 2, 4, 8, 16, 32, 64]:
    counts = [count_cycles(random_shuffle(tiles)) for _ in range(200)]
    rows.append({"tiles": tiles, "measured": sum(counts) / 200})
show_table(rows)

# %% formula
for row in rows:
    row["formula"] = sum(1 / left for left in range(1, row["tiles"] + 1))
line_chart(rows, y_title="Cycles")


# %% neighbours
def my_player(shuffle):
    swaps = []
    for _ in shuffle:
        for at in range(1, len(shuffle)):
            if shuffle[at - 1] > shuffle[at]:
                shuffle[at - 1], shuffle[at] = shuffle[at], shuffle[at - 1]
                swaps.append((at - 1, at))
    return swaps


board = break_my_rule(my_player, "fewest-swaps")
