function fewestSwaps(shows) {
  const visited = new Set();
  const moves = [];
  for (const first of shows.keys()) {
    if (visited.has(first)) continue;
    for (let at = shows[first]; at !== first; at = shows[at]) {
      visited.add(at);
      moves.push([first, at]);
    }
  }
  return moves;
}
