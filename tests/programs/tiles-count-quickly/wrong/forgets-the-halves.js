// Counts only the last merge.
function sortAndCount(row) {
  if (row.length <= 1) return [row, 0];
  const middle = Math.floor(row.length / 2);
  const [left] = sortAndCount(row.slice(0, middle));
  const [right] = sortAndCount(row.slice(middle));
  const merged = [];
  let count = 0;
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    if (left[i] <= right[j]) {
      merged.push(left[i++]);
    } else {
      merged.push(right[j++]);
      count += left.length - i;
    }
  }
  return [merged.concat(left.slice(i), right.slice(j)), count];
}

function countInversions(row) {
  return sortAndCount(row)[1];
}
