function placeSensors(plants, reach) {
  const sensors = [];
  // Add the place of each sensor.
  return sensors;
}
