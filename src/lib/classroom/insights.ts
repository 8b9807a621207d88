import type { MarkedStudent } from './mark.ts';

export interface Insight {
  /** The exercise's place in the assignment. */
  readonly index: number;
  readonly tried: number;
  /** How many passed only by arranging the lines. */
  readonly arranged: number;
  /** Means over the students who tried it and could be marked. */
  readonly first: number;
  readonly best: number;
  /** Each kind of mistake with how many students made it, commonest first. */
  readonly mistakes: readonly (readonly [string, number])[];
}

/** The exercises, hardest first by the score of the first attempt. Untried ones come last, and written ones not at all. */
export function classInsights(students: readonly MarkedStudent[]): Insight[] {
  const insights = (students[0]?.exercises ?? []).map((_, index): Insight => {
    const tried = students
      .map(({ exercises }) => exercises[index])
      .filter(
        ({ summary, notMarked }) => summary.attempts > 0 && !notMarked.best && !notMarked.first,
      );
    const mean = (score: 'first' | 'best'): number =>
      tried.reduce((sum, { summary }) => sum + summary[score], 0) / (tried.length || 1);
    const counts = new Map<string, number>();
    for (const { attempts } of tried) {
      const kinds = new Set(attempts.flatMap(({ mistakes }) => mistakes.map(({ kind }) => kind)));
      for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    const mistakes = [...counts].sort((a, b) => b[1] - a[1]);
    const arranged = tried.filter(
      ({ summary, written }) => summary.finished && written?.way === 'arranged',
    ).length;
    return {
      index,
      tried: tried.length,
      arranged,
      first: mean('first'),
      best: mean('best'),
      mistakes,
    };
  });
  return insights
    .filter(({ index }) => students[0].exercises[index].kind !== 'written')
    .sort((a, b) => Number(!a.tried) - Number(!b.tried) || a.first - b.first);
}
