function fewestSwaps(tiles) {
  const wrong = tiles.findIndex((piece, place) => piece !== place);
  if (wrong < 0) return [];
  const home = tiles[wrong];
  const after = tiles.with(wrong, tiles[home]).with(home, home);
  return [[wrong, home], ...fewestSwaps(after)];
}
