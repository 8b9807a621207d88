function fewestSwaps(shows) {
  const board = [...shows];
  // Arrange from here.
  const swaps = [];
  for (let place = 0; place < board.length; place++) {
    // Not: for (let place = 0; place <= board.length; place++) {
    while (board[place] !== place) {
      // Not: if (board[place] !== place) {
      const home = board[place];
      swaps.push([place, home]);
      board[place] = board[home];
      board[home] = home;
      // Not: board[home] = board[place];
    }
  }
  return swaps;
}
