// Never thinks of the last cut.
function findFatalCut(count, canStillWin) {
  let low = 0;
  let high = count - 1;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (canStillWin(middle)) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return high;
}
