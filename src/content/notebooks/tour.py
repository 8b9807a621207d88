# %% level
level = random_level(6)
level

# %% draw
draw_level(level, fewest_cuts(level))


# %% rule
def my_rule(segments):
    cuts = []
    for segment in segments:
        if not any(segment.start <= cut <= segment.end for cut in cuts):
            cuts.append(segment.end)
    return cuts


hard = break_my_rule(my_rule, "fewest-cuts")

# %% steps
made = step_through(my_rule, hard or level)

# %% race
levels = slider("Levels of each size", 50, 500, 100, 50)
rows = []
for size in [2, 4, 6, 8, 10]:
    lost = 0
    for _ in range(levels):
        each = random_level(size)
        if len(my_rule(each)) > len(fewest_cuts(each).cuts):
            lost += 1
    rows.append({"segments": size, "per cent lost": 100 * lost / levels})
line_chart(rows)
show_table(rows)
