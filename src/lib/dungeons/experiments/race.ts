import { record } from '../../trace.ts';
import { count } from '../../words.ts';
import { createPicker } from '../algorithms/walk-random.ts';
import type { Dungeon } from '../dungeon.ts';
import { floodFill, type FloodStep } from '../algorithms/flood.ts';
import { prepare } from '../prepared-dungeon.ts';
import { countVisits } from './visits.ts';
import { walk, type WalkStep } from '../algorithms/walk.ts';

export interface RaceStep {
  readonly label: 'race' | 'flood-done' | 'walk-done';
  readonly walker: WalkStep;
  readonly flood: FloodStep;
  readonly visits: (room: string, move: number) => number;
  readonly sentence: string;
}

const WALK_ENDS: Record<string, string> = {
  solved: 'says yes',
  trapped: 'is trapped',
  'gave-up': 'gives up',
  'no-keys': 'finds no keys',
};

/** At each step the walk and the flood fill visit one room each, until they have an answer. */
export function race(dungeon: Dungeon, seed: number): RaceStep[] {
  const prepared = prepare(dungeon);
  const walked = record(walk(prepared, { pick: createPicker(seed) }));
  const flooded = record(floodFill(prepared));
  const walkers = [...new Map(walked.steps.map((step) => [step.moves, step])).values()];
  const floods = [...new Map(flooded.steps.map((step) => [step.visited, step])).values()].slice(1);
  const visits = countVisits(walked.steps);
  const seen = new Set<string>();

  return Array.from({ length: Math.max(walkers.length, floods.length) }, (_, turn) => {
    const walker = walkers[Math.min(turn, walkers.length - 1)];
    const flood = floods[Math.min(turn, floods.length - 1)];
    seen.add(walker.adventurer.room);
    const walkVisits = count(walker.moves + 1, 'visit');
    const walkNews =
      turn < walkers.length - 1
        ? `has made ${walkVisits} to ${count(seen.size, 'room')}`
        : `${WALK_ENDS[walked.result.outcome]} after ${walkVisits}`;
    const floodNews =
      turn < floods.length - 1
        ? `has visited ${count(flood.visited, 'room')}, once each`
        : `says ${flooded.result.solved ? 'yes' : 'no'} after ${count(flood.visited, 'visit')}`;
    const label =
      turn === floods.length - 1
        ? 'flood-done'
        : turn === walkers.length - 1
          ? 'walk-done'
          : 'race';
    const sentence = `The wanderer ${walkNews}. The flood fill ${floodNews}.`;
    return { label, walker, flood, visits, sentence };
  });
}
