# %% my-rule
def my_rule(segments):
    cuts = []
    left = segments
    while left:
        # Cut at the start of the segment that ends last.
        cut = max(left, key=lambda s: s.end).start
        cuts.append(cut)
        left = [s for s in left if cut < s.start or cut > s.end]
    return cuts


found = break_my_rule(my_rule, "fewest-cuts")

# %% how-often
size = slider("Segments", 2, 20, 10)
extra = []
for _ in range(500):
    level = random_level(size)
    extra.append(len(my_rule(level)) - len(fewest_cuts(level).cuts))
histogram(extra, x_title="Cuts too many", y_title="Levels")
