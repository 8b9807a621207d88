import { finish, record } from '../../trace.ts';
import { count } from '../../words.ts';
import { createPicker } from '../algorithms/walk-random.ts';
import type { Setup } from '../dungeon.ts';
import { floodFill } from '../algorithms/flood.ts';
import { some, theKey, theRoom } from '../narrate/names.ts';
import { moveKey, type FloorPlan } from '../floor-plan.ts';
import { planFromShorthand } from '../examples/plan-from-shorthand.ts';
import { prepare } from '../prepared-dungeon.ts';
import { walk } from '../algorithms/walk.ts';

export const UPSTAIRS_KEY = 'jade key';
export const GROUND_FLOOR = 'garden parlour study larder porch hall kitchen pantry'.split(' ');
const UPSTAIRS = 'turret landing nursery attic'.split(' ');
export const FLOORS: readonly Setup[] = [
  { only: GROUND_FLOOR, start: 'porch' },
  { only: UPSTAIRS, start: 'landing' },
];

export const manor = planFromShorthand({
  grid: [
    'turret landing nursery attic',
    '.',
    'garden parlour study larder',
    'porch hall kitchen pantry',
  ],
  paths:
    'garden-porch-hall-kitchen-pantry-larder hall-parlour-study parlour-landing-nursery-attic landing-turret',
  start: 'porch',
  keys: { kitchen: 'copper', larder: 'jade' },
  locked: { study: 'copper', attic: 'jade' },
});

export interface FloorSettings {
  readonly checker: 'walk' | 'flood';
  /** The ground-floor room that holds the key for upstairs. */
  readonly keyRoom: string;
  readonly seed: number;
}

export interface FloorStep {
  readonly label: 'before' | 'downstairs' | 'carry' | 'upstairs';
  readonly sentence: string;
  readonly passed: boolean;
  readonly keys: readonly string[];
  readonly visited: readonly string[];
  readonly opened: readonly string[];
  readonly room?: string;
}

type Check = Pick<FloorStep, 'passed' | 'keys' | 'visited' | 'opened' | 'room'>;

export const manorFor = ({ keyRoom }: FloorSettings): FloorPlan =>
  moveKey(manor, UPSTAIRS_KEY, keyRoom);

function checkFloor(settings: FloorSettings, floor: number, carried: readonly string[]): Check {
  const prepared = prepare(manorFor(settings), { ...FLOORS[floor], carried });
  if (settings.checker === 'flood') {
    const { solved, keys, reached } = finish(floodFill(prepared));
    return { passed: solved, keys, visited: reached, opened: reached };
  }
  const { steps, result } = record(walk(prepared, { pick: createPicker(settings.seed, floor) }));
  const { room, openRooms } = steps[steps.length - 1].adventurer;
  const visited = [...new Set(steps.map((step) => step.adventurer.room))];
  return {
    passed: result.outcome === 'solved',
    keys: result.keys,
    visited,
    opened: [...openRooms],
    room,
  };
}

/** Checks the ground floor alone, and then upstairs with whatever keys the first check returned. */
export function checkFloors(settings: FloorSettings): FloorStep[] {
  const below = checkFloor(settings, 0, []);
  const above = checkFloor(settings, 1, below.keys);
  const isWalk = settings.checker === 'walk';
  const carried = some(below.keys.map(theKey));
  const missed = below.keys.includes(UPSTAIRS_KEY)
    ? ''
    : ` The ${UPSTAIRS_KEY} is left behind in ${theRoom(settings.keyRoom)}.`;
  const seen = `${below.visited.length} of the ${count(GROUND_FLOOR.length, 'room')}`;
  return [
    {
      label: 'before',
      sentence: `The attic’s key lies downstairs, in ${theRoom(settings.keyRoom)}. First check the ground floor, as if the stairs were not there.`,
      passed: false,
      keys: [],
      visited: [],
      opened: [],
      room: 'porch',
    },
    {
      ...below,
      label: 'downstairs',
      sentence: isWalk
        ? `The wanderer stops as soon as the study is open. The ground floor passes, though it has seen only ${seen}.`
        : `The flood fill runs until its queue is empty, and visits ${seen}. The ground floor passes.`,
    },
    {
      ...below,
      label: 'carry',
      room: 'landing',
      sentence: `The check returns ${carried}, to be carried upstairs.${missed}`,
    },
    {
      ...above,
      label: 'upstairs',
      visited: [...below.visited, ...above.visited],
      opened: [...below.opened, ...above.opened],
      sentence: above.passed
        ? 'The jade key opens the attic. Both floors pass, and so does the house.'
        : 'Nothing that was carried up fits the attic. The wanderer gives up, and a good house is thrown away.',
    },
  ];
}

export const usualFloors: FloorSettings = { checker: 'walk', keyRoom: 'larder', seed: 1 };
