import type { CodeExercise } from '../../exercise/types.ts';
import type { Level } from '../level.ts';
import { cutsProgram } from './shared/cuts-program.ts';
import javascriptSolution from '../programs/write-sweep/generated/solution.js.ts';
import pythonSolution from '../programs/write-sweep/generated/solution.py.ts';
import javascriptStarter from '../programs/write-sweep/generated/starter.js.ts';
import pythonStarter from '../programs/write-sweep/generated/starter.py.ts';

const CUT_HINT =
  'A segment needs a new cut only if it starts after the last one. That cut goes at its end.';

export const writeSweep: CodeExercise<Level> = {
  ...cutsProgram,
  id: 'cutting-write-sweep',
  title: 'Write the sweep',
  languages: {
    javascript: {
      prompt:
        'Write `fewestCuts(segments)`. Each segment is `{ start, end }`, with both ends included, and they come in any order. Numbers may be negative. Return an array of as few whole-number cuts as will hit them all. Any best answer passes.',
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: [
        'Sorting by end makes the rest short: `segments.sort((a, b) => a.end - b.end)`.',
        'Remember the last cut. Segments can lie below zero, so begin it at `-Infinity`.',
        CUT_HINT,
      ],
    },
    python: {
      prompt:
        'Write `fewest_cuts(segments)`. Each segment is a dict such as `{"start": 3, "end": 7}`, with both ends included, and they come in any order. Numbers may be negative. Return a list of as few whole-number cuts as will hit them all. Any best answer passes.',
      starter: pythonStarter,
      solution: pythonSolution,
      hints: [
        'Sorting by end makes the rest short: `sorted(segments, key=lambda s: s["end"])`.',
        'Remember the last cut. Segments can lie below zero, so begin it at `float("-inf")`.',
        CUT_HINT,
      ],
    },
  },
};
