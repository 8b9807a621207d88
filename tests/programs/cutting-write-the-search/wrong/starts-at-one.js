// Takes it for granted that the first cut was safe.
function findFatalCut(count, canStillWin) {
  let low = 1;
  let high = count;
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
