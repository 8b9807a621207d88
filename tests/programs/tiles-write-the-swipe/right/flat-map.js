function swipe({ kind, name, at, first, second }, y) {
  if (kind === 'tile') return [name];
  const parts = kind === 'vertical' ? [first, second] : [y < at ? first : second];
  return parts.flatMap((part) => swipe(part, y));
}
