def place_sensors(plants, reach):
    # Arrange from here.
    in_order = sorted(plants)
    sensors = []
    watched_to = float("-inf")
    for plant in in_order:
        if plant > watched_to:
            # Not: if plant >= watched_to:
            sensors.append(plant + reach)
            # Not: sensors.append(plant)
            watched_to = plant + 2 * reach
            # Not: watched_to = plant + reach
    return sensors
