export function findFatalCut(count, canStillWin) {
  let low = 0;
  let high = count; // @begin
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2); // @ask
    if (canStillWin(middle)) {
      low = middle; // @yes
    } else {
      high = middle; // @no
    }
  }
  return high; // @done
}
