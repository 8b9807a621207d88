// Looks only at place 0.
function fewestSwaps(shows) {
  const board = [...shows];
  const swaps = [];
  for (let place = 0; place < 1; place++) {
    while (board[place] !== place) {
      const home = board[place];
      swaps.push([place, home]);
      board[place] = board[home];
      board[home] = home;
    }
  }
  return swaps;
}
