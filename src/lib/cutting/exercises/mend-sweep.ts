import type { CodeExercise } from '../../exercise/types.ts';
import type { Level } from '../level.ts';
import { cutsProgram } from './shared/cuts-program.ts';
import javascriptSolution from '../programs/mend-sweep/generated/solution.js.ts';
import pythonSolution from '../programs/mend-sweep/generated/solution.py.ts';
import javascriptStarter from '../programs/mend-sweep/generated/starter.js.ts';
import pythonStarter from '../programs/mend-sweep/generated/starter.py.ts';

const promptFor = (name: string): string =>
  `This \`${name}\` sorts by start and sweeps, but it has two bugs. One leaves segments uncut, and the other wastes a cut. Find a small level on which it fails, see why, and fix them both.`;

const TRACE_HINT =
  'Running the tests draws a level that it fails. Or trace it by hand on 1–9 and 4–6. Then on 1–3 and 3–5.';
const INNER_LOOP_HINT =
  'The inner loop passes over segments as if the cut hit them. What if one of them ends before the cut?';

export const mendSweep: CodeExercise<Level> = {
  ...cutsProgram,
  id: 'cutting-mend-sweep',
  title: 'Fix the sweep',
  languages: {
    javascript: {
      prompt: promptFor('fewestCuts'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: [
        TRACE_HINT,
        INNER_LOOP_HINT,
        'Move the cut left when `sorted[next].end < cut`. And a segment that starts exactly at the cut is hit by it.',
      ],
    },
    python: {
      prompt: promptFor('fewest_cuts'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: [
        TRACE_HINT,
        INNER_LOOP_HINT,
        'Move the cut left when `by_start[i]["end"] < cut`. And a segment that starts exactly at the cut is hit by it.',
      ],
    },
  },
};
