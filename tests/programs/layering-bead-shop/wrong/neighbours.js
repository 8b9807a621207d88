// Keeps only which beads are neighbours.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  const pairs = [...beads].map((bead, at) => [bead, beads.at(at - 1)].sort().join(''));
  return pairs.sort().join();
}
