export function fewestCuts(segments) {
  const sorted = []; // @begin
  for (const segment of segments) {
    let place = sorted.length;
    while (place > 0 && sorted[place - 1].start > segment.start) {
      place--;
    }
    sorted.splice(place, 0, segment); // @insert
  }

  const cuts = [];
  let i = 0;
  while (i < sorted.length) {
    let cut = sorted[i].end; // @place
    i++;
    while (i < sorted.length && sorted[i].start <= cut) {
      if (sorted[i].end < cut) {
        cut = sorted[i].end; // @move-left
      }
      i++; // @keep
    }
    cuts.push(cut); // @record
  }
  return cuts; // @done
}
