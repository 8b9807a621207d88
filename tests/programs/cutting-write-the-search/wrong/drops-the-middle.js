// Moves high past a cut that may be the fatal one.
function findFatalCut(count, canStillWin) {
  let low = 0;
  let high = count;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (canStillWin(middle)) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return high;
}
