// Swaps only neighbours.
function fewestSwaps(board) {
  const swaps = [];
  for (let end = board.length - 1; end > 0; end--) {
    for (let i = 0; i < end; i++) {
      if (board[i] < board[i + 1]) continue;
      [board[i], board[i + 1]] = [board[i + 1], board[i]];
      swaps.push([i, i + 1]);
    }
  }
  return swaps;
}
