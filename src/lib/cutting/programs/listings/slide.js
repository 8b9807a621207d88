export function slideCuts(segments, cuts) {
  let loose = [...cuts]; // @begin
  const settled = [];
  let missed = [...segments].sort((a, b) => a.end - b.end);
  while (missed.length > 0) {
    const first = missed[0];
    const hitting = loose.filter((at) => first.start <= at && at <= first.end);
    const cut = Math.max(...hitting); // @find
    loose.splice(loose.indexOf(cut), 1);
    settled.push(first.end); // @slide
    missed = missed.filter((s) => s.start > first.end);
    loose = loose.filter((at) => missed.length > 0 && at > first.end); // @drop
  }
  return settled; // @done
}
