function findFatalCut(count, canStillWin) {
  // This finds the right cut, but it asks too many questions.
  let cut = 1;
  while (canStillWin(cut)) {
    cut += 1;
  }
  return cut;
}
