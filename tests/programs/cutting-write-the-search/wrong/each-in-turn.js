// Asks about every cut, from the end.
function findFatalCut(count, canStillWin) {
  for (let cut = count; cut > 0; cut--) {
    if (canStillWin(cut - 1)) return cut;
  }
}
