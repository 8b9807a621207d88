// Compares each necklace with every design so far.
function countDesigns(necklaces) {
  const kept = [];
  for (const beads of necklaces) {
    const back = [...beads].reverse().join('');
    const matches = (twice) =>
      twice.length === 2 * beads.length && (twice.includes(beads) || twice.includes(back));
    if (!kept.some(matches)) kept.push(beads + beads);
  }
  return kept.length;
}
