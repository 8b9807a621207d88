// Puts each sensor on a plant.
function placeSensors(plants, reach) {
  const sorted = [...plants].sort((a, b) => a - b);
  const sensors = [];
  let watchedTo = -Infinity;
  for (const plant of sorted) {
    if (plant > watchedTo) {
      sensors.push(plant);
      watchedTo = plant + reach;
    }
  }
  return sensors;
}
