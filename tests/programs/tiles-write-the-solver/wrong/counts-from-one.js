// Numbers the places from 1.
function fewestSwaps(shows) {
  const board = [...shows];
  const swaps = [];
  for (let place = 0; place < board.length; place++) {
    while (board[place] !== place) {
      const home = board[place];
      swaps.push([place + 1, home + 1]);
      board[place] = board[home];
      board[home] = home;
    }
  }
  return swaps;
}
