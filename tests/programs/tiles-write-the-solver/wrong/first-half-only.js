// Looks only at the first half of the places.
function fewestSwaps(shows) {
  const board = [...shows];
  const swaps = [];
  for (let place = 0; place < board.length / 2; place++) {
    while (board[place] !== place) {
      const home = board[place];
      swaps.push([place, home]);
      board[place] = board[home];
      board[home] = home;
    }
  }
  return swaps;
}
