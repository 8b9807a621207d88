import { hashText } from '../../hash.ts';
import { InputError } from '../../input-error.ts';
import { formatPoints } from '../rule-words.ts';
import type { WrittenAnswer } from './written.ts';

/** Kept beside a mark, to tell later whether the answer is still the one that was read. */
export function answerStamp(answer: WrittenAnswer | undefined): string {
  const text = answer?.text.trim() ?? '';
  return `${text.length.toString(36)}-${hashText(text).toString(36)}`;
}

/** `2`, `1.5`, `1,5`, `50%` or `1/2`. The last two are shares of `outOf`. */
export function readMark(typed: string, outOf: number): number {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/\s*([%/])\s*/, '$1')
    .replace('\u2044', '/')
    .replace(',', '.');
  const [, number, percent, whole] = /^(\d*\.?\d+)(?:(%)|\/([1-9]\d*))?$/.exec(text) ?? [];
  const divisor = percent ? 100 : Number(whole);
  const points = divisor ? (Number(number) * outOf) / divisor : Number(number);
  if (points <= outOf) return points;
  throw new InputError(`Type a mark from 0 to ${formatPoints(outOf)}, or a share such as 50%.`);
}
