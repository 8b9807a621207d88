def place_sensors(plants, reach):
    if not plants:
        return []
    sensor = min(plants) + reach
    rest = [plant for plant in plants if plant > sensor + reach]
    return [sensor, *place_sensors(rest, reach)]
