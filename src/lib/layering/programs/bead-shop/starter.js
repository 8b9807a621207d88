function countDesigns(necklaces) {
  // This counts the necklaces. Count each design only once.
  return necklaces.length;
}
