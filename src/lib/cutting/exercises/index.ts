import type { Exercise } from '../../exercise/types.ts';
import { fatalCut } from './fatal-cut.ts';
import { foolBusiest } from './fool-busiest.ts';
import { foolShortest } from './fool-shortest.ts';
import { mendSweep } from './mend-sweep.ts';
import { nextCut } from './next-cut.ts';
import { pickWitness } from './pick-witness.ts';
import { placeCuts } from './place-cuts.ts';
import { ruleCuts } from './rule-cuts.ts';
import { slideCut } from './slide-cut.ts';
import { whatMelts } from './what-melts.ts';
import { writeSweep } from './write-sweep.ts';

export const exercises: readonly Exercise[] = [
  whatMelts,
  fatalCut,
  nextCut,
  placeCuts,
  mendSweep,
  writeSweep,
  pickWitness,
  slideCut,
  ruleCuts,
  foolShortest,
  foolBusiest,
];
