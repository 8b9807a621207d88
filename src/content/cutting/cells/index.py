# %% my-cuts
level = example_level("trap")
cuts = [9]


def is_hit(segment):
    return any(segment.start <= cut <= segment.end for cut in cuts)


left = [segment for segment in level if not is_hit(segment)]
print("Segments left:", len(left))
draw_level(level, cuts)
