# %% rule
def hits(cut, s):
    return s["start"] <= cut <= s["end"]


def next_cut(segments):
    def crowd(cut):
        return sum(hits(cut, s) for s in segments)

    return max(sorted(s["start"] for s in segments), key=crowd)


def my_rule(segments):
    cuts = []
    while segments:
        cut = next_cut(segments)
        cuts.append(cut)
        segments = [s for s in segments if not hits(cut, s)]
    return cuts


example = example_level("first")
draw_level(example, my_rule(example))

# %% race
levels = choice("Levels", [100, 1000, 10000], 1000)
extra = []
for _ in range(levels):
    level = random_level(10)
    extra.append(len(my_rule(level)) - len(fewest_cuts(level).cuts))
lost = sum(cuts > 0 for cuts in extra)
print(f"It loses {100 * lost / levels:.1f}% of the levels.")
histogram(extra, x_title="Cuts too many", y_title="Levels")

# %% smallest
smallest = break_my_rule(my_rule, "fewest-cuts")


# %% repair
def repaired(segments):
    cuts = my_rule(segments)
    for cut in my_rule(segments):
        others = [other for other in cuts if other != cut]
        if all(any(hits(other, s) for other in others) for s in segments):
            cuts = others
    return cuts


still_lost = break_my_rule(repaired, "fewest-cuts")
