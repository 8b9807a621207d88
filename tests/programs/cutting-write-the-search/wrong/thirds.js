// Splits the suspects unevenly.
function findFatalCut(count, canStillWin) {
  let low = 0;
  let high = count;
  while (high - low > 1) {
    const middle = low + Math.ceil((high - low) / 3);
    if (canStillWin(middle)) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return high;
}
