// Lists the swaps last first.
function fewestSwaps(shows) {
  const board = [...shows];
  const swaps = [];
  for (let place = 0; place < board.length; place++) {
    while (board[place] !== place) {
      const home = board[place];
      swaps.unshift([place, home]);
      board[place] = board[home];
      board[home] = home;
    }
  }
  return swaps;
}
