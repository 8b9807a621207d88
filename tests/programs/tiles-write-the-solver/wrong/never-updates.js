// Looks pieces up on the board as it first was.
function fewestSwaps(a) {
  const out = [];
  for (let i = 0; i < a.length; i++) {
    const j = a.indexOf(i);
    if (j <= i) continue;
    out.push([i, j]);
  }
  return out;
}
