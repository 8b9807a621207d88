import { MAX_TEXT_BYTES } from '../src/lib/text.ts';
import { packToken } from '../src/lib/token.ts';
import { readerMemory, type Reader } from './memory.ts';
import type { Suite } from './suite.ts';

/** As many copies of `part` as fit in the largest file. */
function fill(part: string, before = '', after = ''): string {
  const room = MAX_TEXT_BYTES - before.length - after.length;
  return before + part.repeat(room / Buffer.byteLength(part)) + after;
}

const HAND_IN = 'BEGIN SOLVABLE HAND-IN\n';
const PROGRESS = '{"format":"solvable-progress","version":1,"records":';
/** One character that Unicode spells out as eighteen. */
const LIGATURE = '\uFDFA';

const WORST_CASES: [Reader, Record<string, () => string>][] = [
  [
    { file: 'cutting/read/segments.ts', name: 'parseSegments' },
    {
      lines: () => fill('100000000 2000000000\n'),
      'named times': () => fill('Jo 9:00 am-10:30 pm.\n'),
      'CSV with 102 columns': () =>
        fill(`3,7${',"a"'.repeat(100)}\n`, `start,end${',x'.repeat(100)}\n`),
      'JSON with unused fields': () =>
        fill(`{"start":1,"end":2,"x":[${'[],'.repeat(900)}1]},`, '[', ']'),
      'one line': () => fill('1 2 '),
      'old Mac line ends': () => fill('\r', '1 2'),
      'code fences': () => fill('```\n', '1 2\n'),
    },
  ],
  [
    { file: 'layering/read/parse-sequence.ts', name: 'parseSequence', options: [12, 40] },
    { ligatures: () => fill(LIGATURE), 'line ends': () => fill('\r\n') },
  ],
  [
    { file: 'tiles/read/parse-shuffle.ts', name: 'parseShuffle', options: [20] },
    { ligatures: () => fill(LIGATURE) },
  ],
  [
    { file: 'classroom/class-list.ts', name: 'readClassList' },
    {
      'short names': () => fill('a\n'),
      commas: () => fill(',', 'a'),
      'a wide gradebook': () => `Name,x\n${`Jo${',87'.repeat(600)}\n`.repeat(3000)}`,
    },
  ],
  [
    { file: 'progress/file.ts', name: 'readProgressFile' },
    {
      'empty objects': () => fill('{},', `${PROGRESS}[`, '{}]}'),
      numbers: () => fill('1,', `${PROGRESS}{},"unused":[`, '1]}'),
    },
  ],
  [
    { file: 'classroom/hand-in.ts', name: 'readHandIns' },
    {
      tags: () => fill('<a> '),
      'one block': () => fill('a ', HAND_IN),
      'empty blocks': () => fill(HAND_IN),
      'packed empty objects': () => HAND_IN + packToken(Array(6_000_000).fill({})),
    },
  ],
];

export const suite: Suite = () =>
  WORST_CASES.flatMap(([reader, texts]) =>
    Object.entries(texts).map(([what, write]) => readerMemory(reader, what, write())),
  );
