def place_sensors(plants, reach):
    groups = []
    for plant in sorted(plants):
        if groups and plant - groups[-1][0] <= 2 * reach:
            groups[-1].append(plant)
        else:
            groups.append([plant])
    return [(group[0] + group[-1]) // 2 for group in groups]
