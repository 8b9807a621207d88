// Thinks that a sensor sees one metre further than it does.
function placeSensors(plants, reach) {
  const sorted = [...plants].sort((a, b) => a - b);
  const sensors = [];
  let watchedTo = -Infinity;
  for (const plant of sorted) {
    if (plant > watchedTo) {
      sensors.push(plant + reach);
      watchedTo = plant + 2 * reach + 1;
    }
  }
  return sensors;
}
