import { count } from '../../words.ts';
import type { CallStep } from '../algorithms/prize-calls.ts';
import type { TableStep } from '../algorithms/prize-table.ts';
import { countBefore, totalOf, totalsDown, type PrizeLevel } from '../prizes.ts';
import { nameOf } from '../segment.ts';
import { names } from './phrases.ts';

export function narrateTable({
  label,
  sorted,
  best,
  row = 0,
  before = 0,
  kept,
}: TableStep): string {
  if (label === 'begin') return 'Sort the segments by end. With no segments, the best total is 0.';
  if (label === 'done')
    return `We are back at row 0. Keep ${names(kept)}, and win ${totalOf(kept)}.`;
  if (label === 'back')
    return `The table is full, and the answer is ${best[row]}. But which segments make it?`;
  const [name, { prize }] = [nameOf(sorted[row - 1]), sorted[row - 1]];
  const [without, withIt] = [best[row - 1], prize + best[before]];
  if (label === 'compare') {
    return `Leave ${name} out, and get best(${row - 1}) = ${without}. Or keep it, and get ${prize} + best(${before}). Which is more?`;
  }
  if (label === 'fill')
    return `Out gives ${without}, and in gives ${withIt}. So best(${row}) is ${best[row]}.`;
  return label === 'leave'
    ? `Row ${row - 1} has ${without} too, so we can do without ${name}. Go up one row.`
    : `${best[row]} is more than the ${without} above it, so it needs ${name}. Keep that, and jump to row ${before}.`;
}

export function narrateCalls({ label, sorted, calls, current }: CallStep): string {
  const { size, answer, options, isRepeat } = calls[current];
  if (label === 'base') return 'best(0) has no segments to choose from. It answers 0 at once.';
  if (label === 'recall')
    return `best(${size}) is in the notes. It answers ${answer} at once, and makes no calls.`;
  const last = sorted[size - 1];
  const before = countBefore(sorted, last);
  if (label === 'call') {
    return isRepeat
      ? `best(${size}) again! We have answered it before, but this call does not know that.`
      : `best(${size}) decides about ${nameOf(last)}. Out leaves best(${size - 1}). In wins ${last.prize}, and leaves best(${before}).`;
  }
  const [without, withIt] = options ?? [0, 0];
  return current === 0
    ? `Out gives ${without}, and in gives ${withIt}. The answer is ${answer}, after ${count(calls.length, 'call')}.`
    : `Out gives ${without}. In gives ${last.prize} + ${withIt - last.prize}. So best(${size}) answers ${answer}.`;
}

/** For a reader who tries to beat the table. */
export function narrateChallenge(
  sorted: PrizeLevel,
  best: readonly number[],
  kept: PrizeLevel,
): string {
  if (kept.length === 0) return 'Keep some segments. Can you get ahead of the table, in any row?';
  const behind = best.findIndex(
    (total, row) =>
      row > 0 && kept.includes(sorted[row - 1]) && totalsDown(sorted, kept)[row] < total,
  );
  const [yours, theirs] = [totalOf(kept), best[sorted.length]];
  if (yours === theirs)
    return `You have ${yours}, the same as the table. You are not ahead in any row.`;
  return behind < 0
    ? `You match the table at each segment that you keep, but it ends with ${theirs}, and you with ${yours}.`
    : `In row ${behind} you have ${totalsDown(sorted, kept)[behind]}, and the table has ${best[behind]}. You end with ${yours}, against ${theirs}.`;
}
