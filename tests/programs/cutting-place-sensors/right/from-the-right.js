function placeSensors(plants, reach) {
  const sorted = [...plants].sort((a, b) => b - a);
  const sensors = [];
  let watchedFrom = Infinity;
  for (const plant of sorted) {
    if (plant < watchedFrom) {
      sensors.push(plant - reach);
      watchedFrom = plant - 2 * reach;
    }
  }
  return sensors;
}
