// Returns low.
function findFatalCut(count, canStillWin) {
  let low = 0;
  let high = count;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (canStillWin(middle)) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return low;
}
