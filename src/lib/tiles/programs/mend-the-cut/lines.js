// Task: Cut `tile` across its longer side (the width on a tie), at `fraction` of that side rounded
// down. Return two parts that cover the tile exactly.
// Hint: Deal with a wide tile first, and return its two parts. The lines after that deal with a
// tall one.
// Hint: Each half works out `at`, then makes two parts, then returns them.
// Hint: Look at where the second part starts, at how `at` is rounded, and at what happens to a
// square.

function cutTile(tile, fraction) {
  const { x, y, width, height } = tile;
  // Arrange from here.
  if (width >= height) {
    // Not: if (width > height) {
    const at = Math.floor(fraction * width);
    // Not: const at = Math.round(fraction * width);
    const left = { x, y, width: at, height };
    const right = { x: x + at, y, width: width - at, height };
    // Not: const right = { x: x + at + 1, y, width: width - at, height };
    return [left, right];
  }
  const at = Math.floor(fraction * height);
  const top = { x, y, width, height: at };
  const bottom = { x, y: y + at, width, height: height - at };
  return [top, bottom];
}
