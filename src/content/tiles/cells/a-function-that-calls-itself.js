// %% own-split
const tiles = 5;

function strips(x, width, n) {
  print(n);
  if (n === 1) return [{ x, y: 0, width, height: 300 }];
  const half = Math.floor(n / 2);
  const at = Math.floor(width / 2);
  const first = strips(x, at, half);
  const second = strips(x + at, width - at, n - half);
  return [...first, ...second];
}

drawTiles(strips(0, 600, tiles));
