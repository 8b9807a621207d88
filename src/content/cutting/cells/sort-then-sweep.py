# %% more-segments
sizes = [5, 10, 20, 40, 80]

points = []
for size in sizes:
    cuts = fewest_cuts(random_level(size)).cuts
    points.append([size, len(cuts)])
line_chart(points, x_title="Segments", y_title="Cuts")
