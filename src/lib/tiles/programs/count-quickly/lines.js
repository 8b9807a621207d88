function countInversions(row) {
  return sortAndCount(row)[1];
}

function sortAndCount(row) {
  if (row.length <= 1) return [row, 0];
  const middle = Math.floor(row.length / 2);
  const [left, inLeft] = sortAndCount(row.slice(0, middle));
  const [right, inRight] = sortAndCount(row.slice(middle));
  const merged = [];
  let i = 0;
  // Arrange from here.
  let count = inLeft + inRight;
  // Not: let count = 0;
  for (const strip of right) {
    while (i < left.length && left[i] <= strip) {
      // Not: while (i < left.length && left[i] < strip) {
      merged.push(left[i]);
      i++;
    }
    merged.push(strip);
    count += left.length - i;
    // Not: count += 1;
  }
  return [merged.concat(left.slice(i)), count];
}
