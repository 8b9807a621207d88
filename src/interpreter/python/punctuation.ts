import type { Fault } from '../../lib/exercise/program.ts';
import { atLine } from '../faults.ts';

const KINDS = [
  { pattern: /[“”„]/g, plain: '"', name: 'a curly quote' },
  { pattern: /[‘’‚]/g, plain: "'", name: 'a curly quote' },
  { pattern: /[–—−]/g, plain: '-', name: 'a long dash' },
  { pattern: /\u00a0/g, plain: ' ', name: 'a special space' },
];
/** Comments and proper strings, which may hold anything; then strings with a wrong quote; then the rest. */
const PIECES =
  /(#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(["“”„].*?["“”]|['‘’‚].*?['‘’])|[“”„‘’‚–—−\u00a0]/g;

const plain = (text: string): string =>
  KINDS.reduce((result, kind) => result.replace(kind.pattern, kind.plain), text);

/** Names the first character in the code that a tablet or a word processor put for a plain one. */
export function punctuationFault(source: string): Fault | undefined {
  const fixedSource = source.replace(PIECES, (piece, proper, quoted) => {
    if (proper) return piece;
    return quoted ? plain(piece[0]) + piece.slice(1, -1) + plain(piece.slice(-1)) : plain(piece);
  });
  if (fixedSource === source) return undefined;
  let at = 0;
  while (source[at] === fixedSource[at]) at++;
  const line = source.slice(0, at).split('\n').length;
  const name = KINDS.find(({ pattern }) => source[at].match(pattern))?.name;
  const wanted = fixedSource[at] === ' ' ? 'space' : fixedSource[at];
  const message = atLine(
    line,
    `The character ${source[at]} is ${name}. Use a plain ${wanted} here.`,
  );
  return { kind: 'syntax', message, line, fixedSource };
}
