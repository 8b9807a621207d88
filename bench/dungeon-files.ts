import { MAX_EXITS, MAX_KEY_NAMES, MAX_ROOMS } from '../src/lib/dungeons/dungeon.ts';
import { MAX_TEXT_BYTES } from '../src/lib/text.ts';

const times = (amount: number, write: (index: number) => string): string =>
  Array.from({ length: amount }, (_, index) => write(index)).join('');

/** As many copies of the middle part as the limit on a file allows. */
function filled(start: string, middle: string, end: string): string {
  const copies = Math.floor((MAX_TEXT_BYTES - start.length - end.length) / middle.length);
  return start + middle.repeat(copies) + end;
}

export function roomsWithTiles(): string {
  const tiles = Array.from({ length: 900 }, (_, index) => index % 10);
  const rooms = Array.from({ length: MAX_ROOMS }, (_, index) => [
    `r${index}`,
    { exits: [`r${(index + 1) % MAX_ROOMS}`], tiles },
  ]);
  return JSON.stringify(Object.fromEntries(rooms));
}

const edge = (index: number): string => `${index % 1000}->${Math.floor(index / 1000)}`;

/** What a file is, how many rooms it should give, and its text. */
export const LARGE_FILES: readonly (readonly [string, number | 'refused', () => string])[] = [
  ['18 MB of JSON with 900 unused numbers a room', MAX_ROOMS, roomsWithTiles],
  [
    'the same with a room defined twice',
    'refused',
    () => `${roomsWithTiles().slice(0, -1)},"r0":{}}`,
  ],
  ['the same cut short', 'refused', () => roomsWithTiles().slice(0, -9)],
  ['20 MB of JavaScript', 1, () => filled('', 'a={b:[]};', 'var rooms={a:{exits:[]}}')],
  [
    '20 MB with a million exits that each need a key',
    1,
    () => `{a:{keys:1,exits:[${'{to:"a",needs:1},'.repeat(MAX_EXITS - 1)}]}}`,
  ],
  [
    '20 MB with 100,000 keys',
    1,
    () => filled(`{a:{keys:[${times(MAX_KEY_NAMES, (index) => `${index},`)}],b:[`, '1,', ']}}'),
  ],
  ['20 MB of line ends', 1, () => filled('{a:{}}', '\r', '')],
  ['20 MB of escapes in one name', 1, () => filled('{a:{keys:"', '\\n', '"}}')],
  ['20 MB of exits', 'refused', () => filled('{1:{exits:[', '1,', ']}}')],
  [
    'a strict DOT graph with a million edges',
    1000,
    () => `strict digraph{${times(MAX_EXITS, (index) => `${edge(index)}[label=K]\n`)}}`,
  ],
  ['20 MB of DOT in one chain', 'refused', () => filled('digraph{', 'a->', 'a}')],
];
