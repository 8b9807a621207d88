// %% even-sizes
const tiles = splitPicture({
  width: 640,
  height: 640,
  tiles: 20,
  order: 'largest',
  band: 60,
});

const areas = tiles.map((tile) => tile.width * tile.height);
const gap = Math.max(...areas) / Math.min(...areas);
print(`The biggest is ${gap.toFixed(1)} times the smallest.`);
drawTiles(tiles);
