function cutTile(tile, fraction) {
  const [side, axis] = tile.height > tile.width ? ['height', 'y'] : ['width', 'x'];
  const size = Math.trunc(tile[side] * fraction);
  const a = { ...tile, [side]: size };
  const b = { ...tile, [axis]: tile[axis] + size, [side]: tile[side] - size };
  return [a, b];
}
