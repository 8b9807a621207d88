// Never reads a necklace backwards.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  const turns = [...beads].map((_, at) => beads.slice(at) + beads.slice(0, at));
  return turns.sort()[0];
}
