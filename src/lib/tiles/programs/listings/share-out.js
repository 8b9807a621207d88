export function splitInto(part, n) {
  const half = Math.floor(n / 2); // @call
  if (n === 1) return [part]; // @base
  const [a, b] = cut(part, half, n); // @cut
  const first = splitInto(a, half); // @first
  const second = splitInto(b, n - half); // @second
  return [...first, ...second]; // @join
}

function cut({ x, y, width, height }, share, n) {
  const at = Math.floor((Math.max(width, height) * share) / n);
  if (width >= height) {
    return [
      { x, y, width: at, height },
      { x: x + at, y, width: width - at, height },
    ];
  }
  return [
    { x, y, width, height: at },
    { x, y: y + at, width, height: height - at },
  ];
}
