function findFatalCut(count, canStillWin, low = 0) {
  if (count - low === 1) return count;
  const middle = Math.ceil((low + count) / 2);
  return canStillWin(middle)
    ? findFatalCut(count, canStillWin, middle)
    : findFatalCut(middle, canStillWin, low);
}
