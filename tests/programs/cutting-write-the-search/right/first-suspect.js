function findFatalCut(count, canStillWin) {
  let low = 1;
  let high = count;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (canStillWin(middle)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}
