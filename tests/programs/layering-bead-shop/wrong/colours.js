// Keeps only which colours are used.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  return [...new Set(beads)].sort().join('');
}
