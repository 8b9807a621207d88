function countInversions(row) {
  const seen = Array(row.length + 2).fill(0);
  let count = 0;
  for (let at = row.length - 1; at >= 0; at--) {
    for (let k = row[at] - 1; k > 0; k -= k & -k) count += seen[k];
    for (let k = row[at]; k < seen.length; k += k & -k) seen[k]++;
  }
  return count;
}
