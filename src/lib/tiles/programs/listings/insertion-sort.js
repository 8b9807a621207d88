export function insertionSort(strips) {
  const row = [...strips];
  let swaps = 0; // @start
  for (let next = 1; next < row.length; next++) {
    let at = next; // @take
    while (at > 0 && row[at - 1] > row[at]) {
      [row[at - 1], row[at]] = [row[at], row[at - 1]]; // @swap
      swaps++;
      at--;
    }
  }
  return swaps; // @done
}
