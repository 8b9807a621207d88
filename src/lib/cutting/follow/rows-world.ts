import { itemsOf, objectOf } from '../../program-trace/follow/heap.ts';
import type { World } from '../../program-trace/follow/world.ts';
import type { Level } from '../level.ts';
import { few } from '../narrate/phrases.ts';
import type { Hanging } from '../rows-game.ts';
import { rowName } from '../rows.ts';
import { nameOf } from '../segment.ts';
import { cuttingWorld } from './world.ts';

/** For a program whose answer lists each segment's row. */
export function rowsWorld(level: Level): World<Hanging> {
  const { recognise, things, scales, known, nameOf: nameSpot } = cuttingWorld(level);
  return {
    // An end and a row, as a heap holds them, could be taken for the ends of a segment.
    recognise: (value, context) =>
      objectOf(value, context.heap)?.values.length === 2 &&
      !objectOf(value, context.heap)?.keys?.includes('start')
        ? undefined
        : recognise(value, context),
    things,
    scales,
    known,
    nameOf: nameSpot,
    readAnswer(value, { heap }) {
      const rows = itemsOf(value, heap);
      if (!rows || rows.length > level.length) return undefined;
      if (rows.some((row) => row !== null && typeof row !== 'number')) return undefined;
      return rows.flatMap((row, index) =>
        typeof row === 'number' && row in level ? [{ index, row }] : [],
      );
    },
    answerWord: 'rows',
    describeAnswer: (parts) =>
      few(
        parts.map(({ index, row }) => `${nameOf(level[index])} in row ${rowName(row)}`),
        20,
      ),
  };
}
