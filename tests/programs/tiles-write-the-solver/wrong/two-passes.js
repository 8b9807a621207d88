// Swaps once at each place, and goes round twice.
function fewestSwaps(shows) {
  const board = [...shows];
  const swaps = [];
  for (let pass = 0; pass < 2; pass++)
    for (let place = 0; place < board.length; place++) {
      if (board[place] !== place) {
        const home = board[place];
        swaps.push([place, home]);
        board[place] = board[home];
        board[home] = home;
      }
    }
  return swaps;
}
