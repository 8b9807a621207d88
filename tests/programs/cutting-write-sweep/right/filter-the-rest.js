function fewestCuts(ribbons) {
  let left = ribbons;
  const answer = [];
  while (left.length) {
    const x = Math.min(...left.map((r) => r.end));
    answer.push(x);
    left = left.filter((r) => r.start > x);
  }
  return answer;
}
