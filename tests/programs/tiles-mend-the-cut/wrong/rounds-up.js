// Rounds up.
function cutTile(tile, fraction) {
  const { x, y, width, height } = tile;
  if (width >= height) {
    const at = Math.ceil(fraction * width);
    return [
      { x, y, width: at, height },
      { x: x + at, y, width: width - at, height },
    ];
  }
  const at = Math.floor(fraction * height);
  return [
    { x, y, width, height: at },
    { x, y: y + at, width, height: height - at },
  ];
}
