// Keeps the last way in alphabetical order.
function countDesigns(necklaces) {
  return new Set(necklaces.map(formOf)).size;
}

function formOf(beads) {
  const turns = [...beads].map((_, at) => beads.slice(at) + beads.slice(0, at));
  const back = (text) => [...text].reverse().join('');
  return [...turns, ...turns.map(back)].sort().pop();
}
