const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/**
 * Splits a sentence so that every second piece is a name that some `data-name` on the page gives.
 * A translator leaves "G" and "B3" alone as it is, and "A" would match the article.
 */
export function nameSplitter(): (sentence: string) => string[] {
  const given = [...document.querySelectorAll('[data-name]')].map((each) =>
    String(each.getAttribute('data-name')).trim(),
  );
  const names = [...new Set(given)]
    .filter((name) => /\p{L}.*\p{L}|\p{Lo}/u.test(name))
    .sort((a, b) => b.length - a.length);
  if (names.length === 0) return (sentence) => [sentence];
  const edge = '[^\\p{L}\\p{N}]';
  const pattern = new RegExp(`(^|${edge})(${names.map(escaped).join('|')})(?=${edge}|$)`, 'gu');
  return (sentence) => sentence.replace(pattern, '$1\0$2\0').split('\0');
}
