// Moves low to a cut that nobody asked about.
function findFatalCut(count, canStillWin) {
  let low = 0;
  let high = count;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (canStillWin(middle)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return high;
}
