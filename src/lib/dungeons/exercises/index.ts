import type { Exercise } from '../../exercise/types.ts';
import { beTheFlood } from './be-the-flood.ts';
import { breakTheCircle } from './break-the-circle.ts';
import { carryTheKeys } from './carry-the-keys.ts';
import { foolTheFlood } from './fool-the-flood.ts';
import { keepOrThrow } from './keep-or-throw.ts';
import { losingMove } from './losing-move.ts';
import { mendTheWalk } from './mend-the-walk.ts';
import { shareTheChance } from './share-the-chance.ts';
import { starveTheWalk } from './starve-the-walk.ts';
import { walkOutcome } from './walk-outcome.ts';
import { whichLocks } from './which-locks.ts';
import { writeTheFlood } from './write-the-flood.ts';

export const exercises: readonly Exercise[] = [
  whichLocks,
  breakTheCircle,
  walkOutcome,
  mendTheWalk,
  beTheFlood,
  writeTheFlood,
  shareTheChance,
  starveTheWalk,
  foolTheFlood,
  losingMove,
  keepOrThrow,
  carryTheKeys,
];
