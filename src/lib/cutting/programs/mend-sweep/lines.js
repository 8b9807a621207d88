// Task: This sweep sorts the segments by start. Finish it, so that it returns as few cuts as will
// hit them all. Both ends of a segment are included.
// Hint: Each turn of the outer loop makes one cut. It begins at the end of the first segment that
// is not yet hit.
// Hint: The inner loop passes over the segments that this cut can also hit. What if one of them
// ends before the cut?
// Hint: A segment that starts exactly at the cut is hit by it. Keep the cut only after the inner
// loop has ended.

function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.start - b.start);
  const cuts = [];
  let next = 0;
  // Arrange from here.
  while (next < sorted.length) {
    let cut = sorted[next].end;
    // Not: let cut = sorted[next].start;
    while (next < sorted.length && sorted[next].start <= cut) {
      // Not: while (next < sorted.length && sorted[next].start < cut) {
      cut = Math.min(cut, sorted[next].end);
      // Not: cut = Math.max(cut, sorted[next].end);
      next++;
    }
    cuts.push(cut);
  }
  return cuts;
}
