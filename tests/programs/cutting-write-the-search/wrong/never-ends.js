// Waits for low and high to meet.
function findFatalCut(count, canStillWin) {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (canStillWin(middle)) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return high;
}
