function fewestCuts(segments) {
  const cuts = [];
  // Sort the segments, then go through them once.
  return cuts;
}
