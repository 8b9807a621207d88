// Starts at the smallest bead, and does not settle ties.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  const back = (text) => [...text].reverse().join('');
  const at = beads.indexOf([...beads].sort()[0]);
  const rest = beads.slice(at + 1) + beads.slice(0, at);
  return beads[at] + [rest, back(rest)].sort()[0];
}
