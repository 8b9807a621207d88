import type { Exercise } from '../../exercise/types.ts';
import { beTheSplitter } from './be-the-splitter.ts';
import { makeASliver } from './make-a-sliver.ts';
import { mendTheCut } from './mend-the-cut.ts';
import { predictRatio } from './predict-ratio.ts';
import { predictStretch } from './predict-stretch.ts';
import { predictSwaps } from './predict-swaps.ts';
import { sendPiecesHome } from './send-home.ts';
import { splitTheCycles } from './split-the-cycles.ts';
import { wasteASwap } from './waste-a-swap.ts';
import { writeTheSolver } from './write-the-solver.ts';

export const exercises: readonly Exercise[] = [
  predictStretch,
  sendPiecesHome,
  beTheSplitter,
  mendTheCut,
  makeASliver,
  predictRatio,
  predictSwaps,
  splitTheCycles,
  wasteASwap,
  writeTheSolver,
];
