function placeSensors(plants, reach) {
  // Arrange from here.
  const sorted = [...plants].sort((a, b) => a - b);
  const sensors = [];
  let watchedTo = -Infinity;
  for (const plant of sorted) {
    if (plant > watchedTo) {
      // Not: if (plant >= watchedTo) {
      sensors.push(plant + reach);
      // Not: sensors.push(plant);
      watchedTo = plant + 2 * reach;
      // Not: watchedTo = plant + reach;
    }
  }
  return sensors;
}
