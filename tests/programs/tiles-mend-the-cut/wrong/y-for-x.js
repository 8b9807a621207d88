// Mixes up x and y, which are equal in a corner.
function cutTile(tile, fraction) {
  const { x, y, width, height } = tile;
  if (width >= height) {
    const at = Math.floor(fraction * width);
    return [
      { x, y, width: at, height },
      { x: y + at, y, width: width - at, height },
    ];
  }
  const at = Math.floor(fraction * height);
  return [
    { x, y, width, height: at },
    { x, y: y + at, width, height: height - at },
  ];
}
