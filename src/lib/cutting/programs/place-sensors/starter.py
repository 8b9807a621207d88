def place_sensors(plants, reach):
    sensors = []
    # Add the place of each sensor.
    return sensors
