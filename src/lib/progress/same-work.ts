import type { ExerciseRecord } from './record.ts';

/** When its attempts began and who wrote its drafts. Two people's records share none of these. */
const marksOf = ({ attempts, drafts = {} }: ExerciseRecord): string[] => [
  ...attempts.map(({ at, seed }) => `${at} ${seed}`),
  ...Object.values(drafts).flatMap((versions) =>
    versions.flatMap(({ edits }) => Object.keys(edits)),
  ),
];

/** True if one record grew from the other, or both from a third. */
export function isSameWork(a: ExerciseRecord, b: ExerciseRecord): boolean {
  const marks = new Set(marksOf(a));
  return marksOf(b).some((mark) => marks.has(mark));
}
