export function mergeSort(row) {
  if (row.length <= 1) return row;
  const middle = Math.floor(row.length / 2); // @split
  const left = mergeSort(row.slice(0, middle));
  const right = mergeSort(row.slice(middle));
  const merged = []; // @merge
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    if (left[i] <= right[j]) {
      merged.push(left[i]); // @left
      i++;
    } else {
      merged.push(right[j]); // @right
      j++;
    }
  }
  merged.push(...left.slice(i), ...right.slice(j)); // @rest
  return merged; // @done
}
