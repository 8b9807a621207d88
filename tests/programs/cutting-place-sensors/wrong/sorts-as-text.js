// Sorts the places as text.
function placeSensors(plants, reach) {
  const sorted = [...plants].sort();
  const sensors = [];
  let watchedTo = -Infinity;
  for (const plant of sorted) {
    if (plant > watchedTo) {
      sensors.push(plant + reach);
      watchedTo = plant + 2 * reach;
    }
  }
  return sensors;
}
