// `String.replace` and `join` keep every piece until the end. For 20 MB of text in ten million
// pieces that is over a gigabyte, so these join a few at a time.

const PIECES_AT_A_TIME = 4096;

export function joinPieces(pieces: Iterable<string>): string {
  let [text, batch] = ['', [] as string[]];
  for (const piece of pieces) {
    if (batch.push(piece) < PIECES_AT_A_TIME) continue;
    text += batch.join('');
    batch = [];
  }
  return text + batch.join('');
}

/** Replaces each match of a global pattern. */
export function replaceEach(
  text: string,
  pattern: RegExp,
  replacement: (match: RegExpExecArray) => string,
): string {
  function* pieces(): Generator<string, void, void> {
    let at = 0;
    for (const match of text.matchAll(pattern)) {
      yield text.slice(at, match.index) + replacement(match);
      at = match.index + match[0].length;
    }
    yield text.slice(at);
  }
  return text.search(pattern) < 0 ? text : joinPieces(pieces());
}
