// A pattern is only a number, and may come many times. This says which of its pieces is meant.
import { isReference } from '../../program-trace/format.ts';
import type { Reading } from '../../program-trace/follow/run.ts';
import type { TraceReader, TraceState } from '../../program-trace/reader.ts';
import type { Sequence } from '../table.ts';
import type { LayerPart } from './world.ts';

export interface Piece {
  readonly pattern: number;
  /** Its place in the sequence. A piece that the program made up has one past the end. */
  readonly place: number;
  /** Set once it is in the tower. */
  readonly level?: number;
  readonly slot?: number;
}

const MOST_EXTRA_PIECES = 24;

/** Each piece of the sequence, where it now is. Equal patterns overlap, so the earlier lies lower. */
export function piecesOf(
  sequence: Sequence,
  parts: readonly LayerPart[],
  patterns: number,
): Piece[] {
  const pieces: Piece[] = sequence.map((pattern, place) => ({ pattern, place }));
  const filled: number[] = [];
  for (const { level, pattern = -1 } of parts) {
    if (!Number.isInteger(pattern) || pattern < 0 || pattern >= patterns) continue;
    const found = pieces.findIndex(
      (piece) => piece.pattern === pattern && piece.level === undefined,
    );
    const place = found < 0 ? pieces.length : found;
    if (place >= sequence.length + MOST_EXTRA_PIECES) continue;
    filled[level] ??= 0;
    pieces[place] = { pattern, place, level, slot: filled[level]++ };
  }
  return pieces;
}

const withoutRepeats = (numbers: readonly number[]): string =>
  `${numbers.filter((number, at) => number !== numbers[at - 1]).join()},`;

/** A variable that walks the sequence means the piece whose turn it is. Any other, the highest. */
export function pieceMeant(
  pattern: number,
  { numbers }: Reading,
  sequence: Sequence,
  pieces: readonly Piece[],
): Piece | undefined {
  const alike = pieces.filter((piece) => piece.pattern === pattern);
  const [waiting, placed] = [
    alike.find(({ level }) => level === undefined),
    alike.filter(({ level }) => level !== undefined).at(-1),
  ];
  if (!withoutRepeats(numbers).includes(withoutRepeats(sequence))) return placed ?? waiting;
  const turn = pieces.find(({ level }) => level === undefined);
  return turn?.pattern === pattern ? turn : (placed ?? waiting);
}

/** Which of the first `count` arguments the innermost call is working on. */
export function sequenceInHand(
  { inputPaths }: TraceReader,
  { frames }: TraceState,
  count: number,
): number {
  for (const { variables } of [...frames].reverse()) {
    for (const value of variables.values()) {
      const path = isReference(value) ? inputPaths.get(value[0]) : undefined;
      if (path?.length === 1 && Number(path[0]) < count) return Number(path[0]);
    }
  }
  return 0;
}
