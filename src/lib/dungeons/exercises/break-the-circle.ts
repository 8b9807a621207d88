import * as v from 'valibot';
import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { findReason } from '../algorithms/reason.ts';
import { hiddenCircleDungeon } from '../examples/circles.ts';
import { moveKey, type FloorPlan } from '../floor-plan.ts';
import { describeWait } from '../narrate/describe-reason.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import { prepare } from '../prepared-dungeon.ts';
import { circleFrom } from './shared/circle-from.ts';

function judgeDoor(plan: FloorPlan, done: readonly string[], room: string): Verdict {
  const [first, second] = circleFrom(plan, done);
  const name = capital(theRoom(room));
  if (room === second.door && done.length > 0)
    return right(`${describeWait(second)} That closes the cycle.`);
  if (done.length > 0)
    return wrong('other-door', `${name} is not what keeps you from ${theKey(first.key)}.`);
  if (room === first.door || room === second.door)
    return right('Yes. Follow its key, and then the next key, and you come back to it.');
  const wait = findReason(prepare(plan)).waits.find(({ door }) => door === room);
  return wait
    ? wrong(
        'outside',
        `${describeWait(wait)} So it stays shut. But follow the keys, and you never come back to it.`,
      )
    : wrong('opens', `${name} can be opened, so it is not in the cycle.`);
}

export const breakTheCircle: StepExercise<FloorPlan, string> = {
  id: 'dungeons-break-the-circle',
  revision: 2,
  kind: 'perform',
  title: 'Find the cycle, and break it',
  mistakes: {
    'not-locked': 'Picked a room with no lock',
    opens: 'Blamed a lock that can be opened',
    outside: 'Blamed a lock that waits for the cycle, but is not in it',
    'other-door': 'Mixed up which key is behind which door',
    'still-hidden': 'Moved the key to another room that is out of reach',
  },
  move: v.string(),
  generate: hiddenCircleDungeon,
  prompt: (plan) =>
    `You start in ${theRoom(plan.start)}, and this dungeon cannot be won. Find the two locks that hide each other’s keys. Then fix the dungeon by moving the key that the first of them needs. To keep the game hard, that key must go into a room that has a lock.`,
  question(plan, done) {
    const [{ key }] = circleFrom(plan, done);
    return [
      'Pick a locked room that is part of the cycle.',
      `It needs ${theKey(key)}. Pick the locked room that keeps you from that key.`,
      `Pick a locked room for ${theKey(key)}, so that the dungeon can be won.`,
    ][done.length];
  },
  candidates: (plan) => prepare(plan).lockedRooms,
  judge(plan, done, room) {
    const name = capital(theRoom(room));
    if (!prepare(plan).lockedRooms.includes(room))
      return wrong('not-locked', `${name} has no lock.`);
    if (done.length < 2) return judgeDoor(plan, done, room);
    const [first, second] = circleFrom(plan, done);
    return findReason(prepare(moveKey(plan, first.key, room))).solved
      ? right(
          `${name} opens without that key. Then ${theRoom(first.door)} opens, and after it ${theRoom(second.door)}.`,
        )
      : wrong(
          'still-hidden',
          `${name} cannot be opened until you have ${theKey(first.key)}, so that makes a new cycle.`,
        );
  },
  modelMove(plan, done) {
    const prepared = prepare(plan);
    const { reached } = findReason(prepared);
    const opens = prepared.lockedRooms.find((room) => reached.has(room));
    return [...circleFrom(plan, done).map(({ door }) => door), opens].at(done.length);
  },
  describe: (_plan, done, room) =>
    `${done.length < 2 ? 'Blame' : 'Move the key to'} ${theRoom(room)}`,
  hints: (plan, done) =>
    done.length < 2
      ? [
          'Go from a lock to its key, then to the lock in front of that key, and so on. Where do you begin to repeat yourself?',
          describeWait(circleFrom(plan, done)[0]),
        ]
      : [
          'Some locks are not in the cycle, but still wait for it. They are no use.',
          'Start with the key that you can reach now. Which room does it open?',
        ],
};
