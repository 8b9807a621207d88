import { createRandom, deriveSeed } from '../../../random.ts';
import { wholeNumber, type Schema } from '../../../schema.ts';
import { USUAL_RANGE, type Level } from '../../level.ts';
import { pointsOf } from '../../algorithms/crowds.ts';

export const pointSchema: Schema<number> = wholeNumber(USUAL_RANGE.start, USUAL_RANGE.end);

/** For an answer key, where a cut may be written at any point. */
export const anyPoint = {
  candidates: (): number[] => pointsOf(USUAL_RANGE),
  describeRange: (from: number, to: number): string => `Anywhere from ${from} to ${to}`,
};

const CHOICES = 4;

/** The answer among its likeliest rivals, ascending. Ends of segments make up the number. */
export function pointsOnOffer(answer: number, rivals: readonly number[], level: Level): number[] {
  const others = createRandom(deriveSeed(JSON.stringify(level), answer)).shuffled(
    level.flatMap(({ start, end }) => [start, end]),
  );
  const nearby = others.filter((point) => Math.abs(point - answer) <= 6);
  const offered = [...new Set([answer, ...rivals, ...nearby, ...others])].slice(0, CHOICES);
  return offered.sort((a, b) => a - b);
}

/** The answer, its rival and the nearest tips, ascending. The answer is as often in any place. */
export function pointsAround(answer: number, rival: number, level: Level): number[] {
  const tips = level.flatMap(({ start, end }) => [start, end]);
  const byDistance = (points: readonly number[]): number[] =>
    [...points].sort((a, b) => Math.abs(a - answer) - Math.abs(b - answer));
  const points = [...new Set([rival, ...byDistance(tips), ...byDistance(pointsOf(USUAL_RANGE))])];
  const place = createRandom(deriveSeed(JSON.stringify(level), answer)).int(0, CHOICES - 1);
  const below = points.filter((point) => point < answer).slice(0, place);
  const above = points.filter((point) => point > answer).slice(0, CHOICES - 1 - below.length);
  return [...below, answer, ...above].sort((a, b) => a - b);
}
