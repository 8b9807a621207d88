# Takes the plants in the order given.
def place_sensors(plants, reach):
    in_order = plants
    sensors = []
    watched_to = float("-inf")
    for plant in in_order:
        if plant > watched_to:
            sensors.append(plant + reach)
            watched_to = plant + 2 * reach
    return sensors
