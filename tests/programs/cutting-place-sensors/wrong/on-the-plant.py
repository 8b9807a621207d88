# Puts each sensor on a plant.
def place_sensors(plants, reach):
    in_order = sorted(plants)
    sensors = []
    watched_to = float("-inf")
    for plant in in_order:
        if plant > watched_to:
            sensors.append(plant)
            watched_to = plant + reach
    return sensors
