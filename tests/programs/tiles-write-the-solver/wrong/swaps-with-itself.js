// Records a swap even for a piece that is home.
function fewestSwaps(a) {
  const out = [];
  for (let i = 0; i < a.length; i++) {
    const j = a.indexOf(i);
    [a[i], a[j]] = [a[j], a[i]];
    out.push([i, j]);
  }
  return out;
}
