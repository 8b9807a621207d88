function countInversions(row, low = 1, high = row.length) {
  if (row.length < 2 || low >= high) return 0;
  const middle = (low + high) >> 1;
  const [small, large] = [[], []];
  let count = 0;
  for (const strip of row) {
    if (strip > middle) large.push(strip);
    else {
      small.push(strip);
      count += large.length;
    }
  }
  return count + countInversions(small, low, middle) + countInversions(large, middle + 1, high);
}
