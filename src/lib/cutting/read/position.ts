import { readMoment, type Moment } from './moment.ts';
import { looksLikeNumber, readNumber, unquoted } from './number.ts';

export type Position = number | Moment;

/** `day` is what the row says beside two clock times: a date, or “Monday”. */
export type Pair = readonly [start: Position, end: Position, day?: string];

export function readPosition(cell: string, commasPartCells: boolean): Position {
  const moment = looksLikeNumber(cell) ? undefined : readMoment(unquoted(cell));
  return moment ?? readNumber(cell, commasPartCells);
}
