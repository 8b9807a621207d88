def place_sensors(plants, reach):
    in_order = sorted(plants, reverse=True)
    sensors = []
    watched_from = float("inf")
    for plant in in_order:
        if plant < watched_from:
            sensors.append(plant - reach)
            watched_from = plant - 2 * reach
    return sensors
