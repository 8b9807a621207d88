// Misses a plant at 0.
function placeSensors(plants, reach) {
  const sorted = [...plants].sort((a, b) => a - b);
  const sensors = [];
  let watchedTo = 0;
  for (const plant of sorted) {
    if (plant > watchedTo) {
      sensors.push(plant + reach);
      watchedTo = plant + 2 * reach;
    }
  }
  return sensors;
}
