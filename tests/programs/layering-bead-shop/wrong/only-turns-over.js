// Never starts at another bead.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  const back = (text) => [...text].reverse().join('');
  return [beads, back(beads)].sort()[0];
}
