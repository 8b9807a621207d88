// Sorts the beads, which forgets their order.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  return [...beads].sort().join('');
}
