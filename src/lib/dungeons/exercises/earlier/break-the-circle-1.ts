import * as v from 'valibot';
import { right, wrong, type StepExercise, type Verdict } from '../../../exercise/types.ts';
import { describeWait } from '../../narrate/describe-reason.ts';
import { circleDungeon } from '../../examples/circles.ts';
import { capital, theKey, theRoom } from '../../narrate/names.ts';
import { moveKey, type FloorPlan } from '../../floor-plan.ts';
import { prepare, roomOf } from '../../prepared-dungeon.ts';
import { findReason, type Wait } from '../../algorithms/reason.ts';
import { circleFrom } from '../shared/circle-from.ts';

function judgeDoor(plan: FloorPlan, room: string, wanted: readonly Wait[], news: string): Verdict {
  const name = capital(theRoom(room));
  if (wanted.some(({ door }) => door === room)) return right(news);
  const prepared = prepare(plan);
  if (!prepared.lockedRooms.includes(room)) return wrong('not-locked', `${name} has no lock.`);
  const [key] = roomOf(prepared, room).locked;
  const keyRoom = plan.rooms.find(({ keys }) => keys.includes(key))?.name ?? '';
  return findReason(prepared).reached.has(room)
    ? wrong(
        'opens',
        `${name} can be opened: ${theKey(key)} lies within reach, in ${theRoom(keyRoom)}.`,
      )
    : wrong(
        'other-door',
        `${name} is the door whose key you are looking for. What hides that key?`,
      );
}

export const first: StepExercise<FloorPlan, string> = {
  id: 'dungeons-break-the-circle',
  revision: 1,
  kind: 'perform',
  title: 'Find the cycle, and break it',
  mistakes: {
    'not-locked': 'Picked a room with no lock',
    opens: 'Blamed a lock that can be opened',
    'other-door': 'Mixed up which key is behind which door',
    'still-hidden': 'Moved the key to another room that is out of reach',
  },
  move: v.string(),
  generate: circleDungeon,
  prompt: (plan) =>
    `You start in ${theRoom(plan.start)}, and this dungeon cannot be won. Find the two locks that hide each other’s keys, then move one of those keys to fix it.`,
  question(plan, done) {
    const [{ key }] = circleFrom(plan, done);
    return [
      'Pick a locked room that can never be opened.',
      `It needs ${theKey(key)}. Pick the locked room that keeps you from that key.`,
      `Pick a new room for ${theKey(key)}, so that the dungeon can be won.`,
    ][done.length];
  },
  candidates: (plan) => plan.rooms.map(({ name }) => name),
  judge(plan, done, room) {
    const [first, second] = circleFrom(plan, done);
    if (done.length === 0)
      return judgeDoor(plan, room, [first, second], 'Yes, that one stays shut.');
    if (done.length === 1) {
      return judgeDoor(plan, room, [second], `${describeWait(second)} That closes the cycle.`);
    }
    return findReason(prepare(moveKey(plan, first.key, room))).solved
      ? right(`Now ${theRoom(first.door)} opens, and after it ${theRoom(second.door)}.`)
      : wrong(
          'still-hidden',
          `${capital(theRoom(room))} is out of reach too, so the key is no use there.`,
        );
  },
  modelMove: (plan, done) =>
    [...circleFrom(plan, done).map(({ door }) => door), plan.start].at(done.length),
  describe: (_plan, done, room) =>
    `${done.length < 2 ? 'Blame' : 'Move the key to'} ${theRoom(room)}`,
  hints: (plan, done) => [
    'Work out which rooms you can reach. One of the three locks does open.',
    done.length < 2
      ? describeWait(circleFrom(plan, done)[0])
      : 'Any room that you can already reach will do.',
  ],
};
