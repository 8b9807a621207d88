// Hint: List every way to write one necklace, before you go on to the next.
// Hint: Keep one way for each necklace. It must be the same one, however the necklace was written.

function countDesigns(necklaces) {
  const seen = new Set();
  // Arrange from here.
  for (const beads of necklaces) {
    const ways = [];
    for (let at = 0; at < beads.length; at++) {
      const turned = beads.slice(at) + beads.slice(0, at);
      ways.push(turned);
      ways.push([...turned].reverse().join(''));
      // Not: ways.push([...turned].sort().join(''));
    }
    seen.add(ways.sort()[0]);
    // Not: seen.add(ways[0]);
  }
  return seen.size;
}
