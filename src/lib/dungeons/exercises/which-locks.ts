import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare, roomOf } from '../prepared-dungeon.ts';
import { findReason } from '../algorithms/reason.ts';
import { shuffleUntil } from '../examples/shuffle.ts';

const locksOf = (plan: FloorPlan): readonly string[] => prepare(plan).lockedRooms;

function fateOf(plan: FloorPlan, lock: string): { opens: boolean; why: string } {
  const prepared = prepare(plan);
  const { reached, keys } = findReason(prepared);
  const [key] = roomOf(prepared, lock).locked;
  const lies = `${capital(theKey(key))} lies in ${theRoom(plan.rooms.find((room) => room.keys.includes(key))?.name ?? '')}`;
  if (reached.has(lock))
    return { opens: true, why: `${lies}, and you can get both there and to the door.` };
  const why = keys.includes(key)
    ? `You can fetch ${theKey(key)}, but the door itself is behind a lock that never opens.`
    : `${lies}, which can never be reached.`;
  return { opens: false, why };
}

export const whichLocks: StepExercise<FloorPlan, boolean> = {
  id: 'dungeons-which-locks',
  revision: 2,
  kind: 'predict',
  title: 'Which locks open?',
  mistakes: {
    hopeful: 'Thought that a lock could be opened when it cannot',
    hasty: 'Missed a lock that opens once another has',
  },
  move: v.boolean(),
  generate(seed) {
    // As if a coin were tossed for each lock, so that no answer says much about the next.
    const random = createRandom(seed);
    const opening = random.pick([1, 1, 2, 2, 2, 3, 3]);
    const surprises = random.pick([1, 2]);
    return shuffleUntil({ rooms: 11, locks: 4 }, seed, (plan) => {
      const { reached } = findReason(prepare(plan));
      const locks = plan.rooms.filter(({ locked }) => locked.length > 0);
      const lockedAway = locks.flatMap(({ keys }) => keys);
      // A key in a locked room may still be reached, and one in an open room may not.
      const surprising = locks.filter(
        ({ name, locked }) => reached.has(name) === lockedAway.includes(locked[0]),
      );
      return (
        locks.filter(({ name }) => reached.has(name)).length === opening &&
        surprising.length >= surprises
      );
    });
  },
  prompt: (plan) =>
    `You start in ${theRoom(plan.start)}. Without walking it, decide which of ${list(locksOf(plan).map(theRoom))} can ever be opened.`,
  question: (plan, done) => `Can ${theRoom(locksOf(plan)[done.length])} be opened?`,
  choices: () => [true, false],
  judge(plan, done, move) {
    const { opens, why } = fateOf(plan, locksOf(plan)[done.length]);
    return move === opens ? right(why) : wrong(move ? 'hopeful' : 'hasty', why);
  },
  modelMove(plan, done) {
    const lock = locksOf(plan).at(done.length);
    return lock === undefined ? undefined : fateOf(plan, lock).opens;
  },
  describe: (_plan, _done, move) => (move ? 'Yes, it can' : 'No, never'),
  hints: (plan) => [
    'Begin with the rooms that you can reach without opening anything. Which keys are in them?',
    `Each door that opens brings more rooms, and perhaps more keys. In the end you hold ${list(findReason(prepare(plan)).keys.map(theKey))}.`,
  ],
};
