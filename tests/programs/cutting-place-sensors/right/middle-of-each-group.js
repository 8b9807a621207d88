function placeSensors(plants, reach) {
  const groups = [];
  for (const plant of plants.sort((a, b) => a - b)) {
    if (groups.length > 0 && plant - groups.at(-1)[0] <= 2 * reach) groups.at(-1).push(plant);
    else groups.push([plant]);
  }
  return groups.map((group) => Math.floor((group[0] + group.at(-1)) / 2));
}
