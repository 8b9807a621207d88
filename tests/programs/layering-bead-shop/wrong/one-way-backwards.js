// Reads backwards from one bead only.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  const turns = [...beads].map((_, at) => beads.slice(at) + beads.slice(0, at));
  const back = (text) => [...text].reverse().join('');
  return [...turns, back(beads)].sort()[0];
}
