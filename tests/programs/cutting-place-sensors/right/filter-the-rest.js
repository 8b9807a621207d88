function placeSensors(plants, reach) {
  if (plants.length === 0) return [];
  const sensor = Math.min(...plants) + reach;
  const rest = plants.filter((plant) => plant > sensor + reach);
  return [sensor, ...placeSensors(rest, reach)];
}
