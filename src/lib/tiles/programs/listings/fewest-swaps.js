export function fewestSwaps(shows) {
  const board = [...shows];
  const swaps = []; // @start
  for (let place = 0; place < board.length; place++) {
    let piece = board[place]; // @look
    while (piece !== place) {
      const home = piece; // @follow
      board[place] = board[home]; // @swap
      board[home] = piece;
      swaps.push([place, home]);
      piece = board[place];
    }
  }
  return swaps; // @done
}
