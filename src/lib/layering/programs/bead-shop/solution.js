function countDesigns(necklaces) {
  const seen = new Set();
  for (const beads of necklaces) {
    const ways = [];
    for (let at = 0; at < beads.length; at++) {
      const turned = beads.slice(at) + beads.slice(0, at);
      ways.push(turned);
      ways.push([...turned].reverse().join(''));
    }
    seen.add(ways.sort()[0]);
  }
  return seen.size;
}
