export function highest(peaks) {
  let best = 0; // @start
  for (const peak of peaks) {
    const isHigher = peak > best; // @compare
    if (isHigher) {
      best = peak; // @keep
    }
  }
  return best; // @done
}
