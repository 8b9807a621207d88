function cutTile({ x, y, width: w, height: h }, f) {
  const rect = (x, y, width, height) => ({ x, y, width, height });
  const n = Math.floor(f * Math.max(w, h));
  if (h > w) return [rect(x, y + n, w, h - n), rect(x, y, w, n)];
  return [rect(x + n, y, w - n, h), rect(x, y, n, h)];
}
