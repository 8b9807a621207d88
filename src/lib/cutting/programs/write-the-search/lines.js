function findFatalCut(count, canStillWin) {
  // Arrange from here.
  let low = 0;
  // Not: let low = 1;
  let high = count;
  while (high - low > 1) {
    // Not: while (high - low > 0) {
    const middle = Math.floor((low + high) / 2);
    const isYes = canStillWin(middle);
    if (isYes) low = middle;
    // Not: if (isYes) low = middle + 1;
    if (!isYes) high = middle;
    // Not: if (!isYes) high = middle - 1;
  }
  return high;
  // Not: return low;
}
