import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { quote } from '../../words.ts';
import { inOrder } from '../algorithms/cycles.ts';
import { letter } from '../narrate/names.ts';

/** A short run at a time, since normalising can make a text eighteen times as long. */
function* itemsOf(text: string): Generator<RegExpExecArray> {
  for (const [run] of cleanText(text).matchAll(/\S{1,1000}/gu)) {
    yield* run
      .normalize('NFKC')
      .toUpperCase()
      .matchAll(/-?\d+(?:\.\d+)?|[^\s,;[\]()"']/gu);
  }
}

/** The piece in each tile, in order: `C A B`, `cab`, `3, 1, 2` or `[2, 0, 1]`. */
export function parseShuffle(text: string, maxTiles: number): number[] {
  const words: string[] = [];
  for (const [word] of itemsOf(text)) {
    if (words.push(word) > maxTiles) {
      throw new InputError(`This figure has room for at most ${maxTiles} tiles.`);
    }
  }
  if (words.length < 2) throw new InputError('Give at least two pieces, such as B A.');

  const firstNumber = words.includes('0') ? 0 : 1;
  const names = inOrder(words.length).map((piece) =>
    /\d/.test(words[0]) ? String(piece + firstNumber) : letter(piece),
  );
  const range = `${names[0]} to ${names.at(-1)}`;
  return words.map((word, place) => {
    if (!names.includes(word)) {
      throw new InputError(
        `With ${names.length} tiles the pieces are ${range}, so there is no ${quote(word)}.`,
      );
    }
    if (words.indexOf(word) < place) {
      const missing = names.find((name) => !words.includes(name));
      throw new InputError(`Piece ${word} is there twice, and piece ${missing} is missing.`);
    }
    return names.indexOf(word);
  });
}
