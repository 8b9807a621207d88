import type { CodeExercise } from '../../exercise/types.ts';
import type { Level } from '../level.ts';
import { cutsProgram } from './shared/cuts-program.ts';

export const writeSweep: CodeExercise<Level> = {
  ...cutsProgram,
  id: 'cutting-write-sweep',
  title: 'Write the sweep',
  prompt:
    'Write `fewestCuts(segments)`. Each segment is `{ start, end }`, with both ends included, and they come in any order. Numbers may be negative. Return an array of as few whole-number cuts as will hit them all. Any best answer passes.',
  starter: `function fewestCuts(segments) {
  const cuts = [];
  // Sort the segments, then go through them once.
  return cuts;
}
`,
  solution: `function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const cuts = [];
  let lastCut = -Infinity;
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      lastCut = segment.end;
      cuts.push(lastCut);
    }
  }
  return cuts;
}
`,
  hints: [
    'Sorting by end makes the rest short: `segments.sort((a, b) => a.end - b.end)`.',
    'Remember the last cut. Segments can lie below zero, so begin it at `-Infinity`.',
    'A segment needs a new cut only if it starts after the last one. That cut goes at its end.',
  ],
};
