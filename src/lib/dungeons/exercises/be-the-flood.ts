import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { list } from '../../words.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { shuffleUntil } from '../examples/shuffle.ts';

/** The next room to visit, or null to say that the queue is empty. */
export type Visit = string | null;

interface Queue {
  readonly visited: readonly string[];
  readonly keys: readonly string[];
  /** Each waiting room, with the visit that queued it. Rooms queued together may go in any order. */
  readonly waiting: ReadonlyMap<string, number>;
  readonly parked: readonly string[];
  readonly wasUnparked: boolean;
}

export function queueAfter(plan: FloorPlan, done: readonly Visit[]): Queue {
  const visited = [plan.start, ...done.filter((room) => room !== null)];
  const keys: string[] = [];
  const waiting = new Map<string, number>();
  const parked = new Set<string>();
  let wasUnparked = false;
  visited.forEach((name, turn) => {
    const room = plan.rooms.find((each) => each.name === name);
    keys.push(...(room?.keys ?? []));
    waiting.delete(name);
    for (const { name: next, locked } of plan.rooms) {
      const isNear = parked.has(next) || room?.exits.some(({ to }) => to === next);
      if (!isNear || waiting.has(next) || visited.slice(0, turn + 1).includes(next)) continue;
      if (locked.length > 0 && !locked.some((key) => keys.includes(key))) parked.add(next);
      else {
        wasUnparked = parked.delete(next) || wasUnparked;
        waiting.set(next, turn);
      }
    }
  });
  return { visited, keys, waiting, parked: [...parked], wasUnparked };
}

function modelMove(plan: FloorPlan, done: readonly Visit[]): Visit | undefined {
  return done.includes(null)
    ? undefined
    : ([...queueAfter(plan, done).waiting.keys()].at(0) ?? null);
}

/** Every queue on the way, for someone who always takes the oldest room (0) or the newest (-1). */
function queuesTaking(plan: FloorPlan, place: 0 | -1): Queue[] {
  const queues = [queueAfter(plan, [])];
  for (const { visited, waiting } of queues) {
    const next = [...waiting.keys()].at(place);
    if (next !== undefined) queues.push(queueAfter(plan, [...visited.slice(1), next]));
  }
  return queues;
}

/** A door must be parked and then opened, and following one branch to its end must go wrong. */
function isInstructive(plan: FloorPlan): boolean {
  const queues = queuesTaking(plan, 0);
  return (
    queues.length > 6 &&
    queues[queues.length - 1].wasUnparked &&
    queues.some(({ waiting }) => waiting.size > 2) &&
    queuesTaking(plan, -1).some(({ waiting }) => new Set(waiting.values()).size > 1)
  );
}

export const beTheFlood: StepExercise<FloorPlan, Visit> = {
  id: 'dungeons-be-the-flood',
  kind: 'perform',
  title: 'Be the flood fill',
  mistakes: {
    again: 'Visited a room twice',
    'jumped-queue': 'Took a newer room ahead of an older one',
    parked: 'Went through a door before its key was found',
    unseen: 'Picked a room that is not yet in the queue',
    early: 'Stopped while rooms were still waiting',
  },
  move: v.nullable(v.string()),
  generate: (seed) => shuffleUntil({ rooms: 9, locks: 2 }, seed, isInstructive),
  prompt: (plan) =>
    `The flood fill has just visited ${theRoom(plan.start)}. Visit the other rooms in its order, keeping the queue in your head or on paper, and say when the queue is empty. Rooms that join the queue during one visit may go in any order.`,
  question: () => 'Which room is at the front of the queue?',
  candidates: (plan) => [...plan.rooms.map(({ name }) => name), null],
  judge(plan, done, room) {
    const { visited, waiting, parked } = queueAfter(plan, done);
    const [[front, oldest] = []] = waiting;
    if (room === null) {
      return front === undefined
        ? right(`The queue is empty, so the answer is ${parked.length > 0 ? 'no' : 'yes'}.`)
        : wrong('early', 'A room next to a visited one is still waiting.');
    }
    const name = capital(theRoom(room));
    const turn = waiting.get(room);
    if (visited.includes(room)) return wrong('again', `${name} has had its visit.`);
    if (parked.includes(room))
      return wrong('parked', `${name} is parked: its key has not been found.`);
    if (turn === undefined)
      return wrong('unseen', `${name} is not in the queue: no visited room leads to it.`);
    if (turn !== oldest) {
      return wrong(
        'jumped-queue',
        `${name} joined the queue during visit ${turn + 1}. Another room has waited since visit ${(oldest ?? 0) + 1}.`,
      );
    }
    const after = queueAfter(plan, [...done, room]);
    const found = after.keys.slice(queueAfter(plan, done).keys.length).map(theKey);
    return right(`${name} was at the front.${found.length > 0 ? ` You take ${list(found)}.` : ''}`);
  },
  modelMove,
  describe: (_plan, _done, room) =>
    room === null ? 'The queue is empty' : `Visit ${theRoom(room)}`,
  hints: (plan, done) => [
    'Go through the visited rooms by number. Which was the first to queue a room that is still waiting? A parked door joins when its key is taken.',
    `The queue holds: ${[...queueAfter(plan, done).waiting.keys()].join(', ') || 'nothing'}.`,
  ],
};
