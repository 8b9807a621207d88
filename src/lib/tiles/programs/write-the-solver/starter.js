function fewestSwaps(shows) {
  const board = [...shows];
  const swaps = [];
  // Swap, and record each swap.
  return swaps;
}
