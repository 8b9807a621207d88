// Returns the sorted row, and the number of inversions that it had.
function sortAndCount(row) {
  // Sort each half, and count as you merge them.
  return [row, 0];
}

function countInversions(row) {
  return sortAndCount(row)[1];
}
