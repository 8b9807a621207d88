function bestTotal(segments) {
  const best = [0];
  // Sort the segments, then add one total to the table for each.
  return best[best.length - 1];
}
