import type { CodeExercise } from '../../exercise/types.ts';
import type { Level } from '../level.ts';
import { cutsProgram } from './shared/cuts-program.ts';

const sweep = (reaches: string, moveLeft: string): string => `function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.start - b.start);
  const cuts = [];
  let next = 0;
  while (next < sorted.length) {
    let cut = sorted[next].end;
    next++;
    while (next < sorted.length && sorted[next].start ${reaches} cut) {${moveLeft}
      next++;
    }
    cuts.push(cut);
  }
  return cuts;
}
`;

export const mendSweep: CodeExercise<Level> = {
  ...cutsProgram,
  id: 'cutting-mend-sweep',
  title: 'Mend the sweep',
  prompt:
    'This `fewestCuts` sorts by start and sweeps, but it has two bugs. One leaves segments uncut, and the other wastes a cut. Find a small level on which it fails, see why, and mend them both.',
  starter: sweep('<', ''),
  solution: sweep('<=', '\n      if (sorted[next].end < cut) cut = sorted[next].end;'),
  hints: [
    'Running the tests draws a level that it fails. Or trace it by hand on 1–9 and 4–6. Then on 1–3 and 3–5.',
    'The inner loop passes over segments as if the cut hit them. What if one of them ends before the cut?',
    'Move the cut left when `sorted[next].end < cut`. And a segment that starts exactly at the cut is hit by it.',
  ],
};
