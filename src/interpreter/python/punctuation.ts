import type { Fault } from '../../lib/exercise/program.ts';
import { faultAt } from '../faults.ts';
import { KINDS } from '../punctuation-kinds.ts';

/** Comments and proper strings, which may hold anything; then strings with a curly end; then the rest. */
const PIECES =
  /(#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(["“”„].*?["“”]|['‘’‚].*?['‘’](?!\p{L}))|[^]/gu;
const PYTHON_KINDS = [...KINDS, { characters: '\u00a0', plain: ' ', name: 'a special space' }];

const kindOf = (character: string): (typeof KINDS)[number] | undefined =>
  PYTHON_KINDS.find(({ characters }) => characters.includes(character));
const plain = (character: string): string => kindOf(character)?.plain ?? character;

/** For a program with a syntax error: names the first such character, and replaces them all. */
export function punctuationFault(source: string): Fault | undefined {
  const fixedSource = source.replace(PIECES, (piece, proper, quoted) => {
    if (proper) return piece;
    return quoted ? plain(piece[0]) + piece.slice(1, -1) + plain(piece.slice(-1)) : plain(piece);
  });
  if (fixedSource === source) return undefined;
  let at = 0;
  while (source[at] === fixedSource[at]) at++;
  const found = source[at];
  const message =
    plain(found) === ' '
      ? 'This line has a special space, which often comes from pasting. Use plain spaces here.'
      : `The character ${found} is ${kindOf(found)?.name}. Use a plain ${plain(found)} here.`;
  return { ...faultAt('syntax', source.slice(0, at).split('\n').length, message), fixedSource };
}
