# %% how-many-cycles
size = 10

counts = []
for _ in range(300):
    counts.append(len(cycles_of(random_shuffle(size))))
histogram(counts, x_title="Cycles", y_title="Shuffles")
