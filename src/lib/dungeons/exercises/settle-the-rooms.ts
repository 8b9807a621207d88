import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { randomFloor } from '../examples/floors.ts';
import { afterEachRoom, waitingAt, type FloorStep } from '../experiments/floor-search.ts';
import {
  anyRoom,
  costedExits,
  roomName,
  roomNames,
  stepsBetween,
  type PaintedFloor,
} from '../painted-floor.ts';

export const GIVEN = 4;
export const QUESTIONS = 4;

/** It goes on from the learner's own rooms, since a teacher's floor can have ties. */
export function searchAfter(floor: PaintedFloor, done: readonly number[]): FloorStep {
  const given = afterEachRoom(floor)[GIVEN - 1];
  const [costs, parents] = [[...given.costs], [...given.parents]];
  const exits = costedExits(floor);
  for (const room of done) {
    for (const [from, to, cost] of exits) {
      if (from !== room || costs[from] + cost >= costs[to]) continue;
      costs[to] = costs[from] + cost;
      parents[to] = from;
    }
  }
  return { ...given, costs, parents, settled: [...given.settled, ...done] };
}

/** The next room is never in a tie, and two likely wrong rules each get at most one question right. */
function isInstructive(floor: PaintedFloor): boolean {
  const steps = afterEachRoom(floor).slice(GIVEN - 1, GIVEN + QUESTIONS);
  const exits = costedExits(floor);
  const lucky = [0, 0];
  for (const [at, step] of steps.slice(0, -1).entries()) {
    const next = steps[at + 1].settled[GIVEN + at];
    const others = waitingAt(step).filter((room) => room !== next);
    if (others.length < 2 || others.some((room) => step.costs[room] === step.costs[next]))
      return false;
    const cheapestPassage = (room: number): number =>
      Math.min(
        ...exits
          .filter(([from, to]) => to === room && step.settled.includes(from))
          .map((exit) => exit[2]),
      );
    const nearness = (room: number): number => stepsBetween(floor, floor.start, room);
    [cheapestPassage, nearness].forEach((rank, rule) => {
      const least = Math.min(...[next, ...others].map(rank));
      if (rank(next) === least)
        lucky[rule] += 1 / [next, ...others].filter((room) => rank(room) === least).length;
    });
  }
  return lucky.every((score) => score <= 1.7);
}

export const settleTheRooms: StepExercise<PaintedFloor, number> = {
  id: 'dungeons-settle-the-rooms',
  kind: 'perform',
  title: 'Settle the rooms',
  mistakes: {
    again: 'Picked a room that was already settled',
    unseen: 'Picked a room that has had no offer',
    dearer: 'Did not take the cheapest total, often by looking at one passage alone',
  },
  move: anyRoom,
  generate(seed) {
    const random = createRandom(seed);
    while (true) {
      const floor = randomFloor(random, 4, 3, [1, 2, 3, 3, 4, 5, 5, 6, 7, 9]);
      if (floor.start !== floor.goal && isInstructive(floor)) return floor;
    }
  },
  prompt: () =>
    `Dijkstra’s algorithm has settled ${GIVEN} rooms, and their costs are shown. Work out the offers yourself, and settle the next ${QUESTIONS} rooms in its order. A bare passage costs 1.`,
  question: () => 'Which room is settled next?',
  candidates: (floor) => [...roomNames(floor).keys()],
  judge(floor, done, room) {
    const step = searchAfter(floor, done);
    const { costs, parents, settled } = step;
    const [name, waiting] = [roomName(floor, room), waitingAt(step)];
    if (settled.includes(room)) return wrong('again', `${name} is settled already.`);
    if (!waiting.includes(room))
      return wrong('unseen', `${name} has no offer: no settled room leads to it.`);
    const sum = `${costs[parents[room]]} + ${costs[room] - costs[parents[room]]} = ${costs[room]}`;
    return waiting.every((other) => costs[other] >= costs[room])
      ? right(`${name} costs ${sum}, and no waiting room is cheaper.`)
      : wrong('dearer', `The best offer for ${name} is ${sum}. Another waiting room is cheaper.`);
  },
  modelMove(floor, done) {
    if (done.length >= QUESTIONS) return undefined;
    const step = searchAfter(floor, done);
    return waitingAt(step).sort((a, b) => step.costs[a] - step.costs[b])[0];
  },
  describe: (floor, _done, room) => `Settle ${roomName(floor, room)}`,
  hints(floor, done) {
    const step = searchAfter(floor, done);
    return [
      'For each passage out of the settled rooms, add its cost to the number in the room that it leaves. Compare those totals, not the passages.',
      `The offers are ${waitingAt(step)
        .map((room) => `${roomName(floor, room)}: ${step.costs[room]}`)
        .join(', ')}.`,
    ];
  },
};
