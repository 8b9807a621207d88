function countInversions(row) {
  let count = 0;
  function sort(part) {
    if (part.length < 2) return part;
    const left = sort(part.slice(0, part.length >> 1));
    const right = sort(part.slice(part.length >> 1));
    const merged = [];
    while (left.length > 0 && right.length > 0) {
      if (left[0] > right[0]) count += left.length;
      merged.push(left[0] > right[0] ? right.shift() : left.shift());
    }
    return [...merged, ...left, ...right];
  }
  sort(row);
  return count;
}
