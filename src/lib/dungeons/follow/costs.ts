import { blame, type Blame } from '../../program-trace/follow/blame.ts';
import { objectOf } from '../../program-trace/follow/heap.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { World } from '../../program-trace/follow/world.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { cheapestOn, roomNames, type PaintedFloor } from '../painted-floor.ts';

export interface RoomCost {
  readonly room: string;
  readonly cost: number;
}

/** The answer is a table of costs by room. A room that still has infinity or nothing is no part of it. */
export function costsWorld(floor: PaintedFloor): World<RoomCost> {
  const names = roomNames(floor);
  const isRoom = (value: unknown): value is string => names.includes(value as string);
  return {
    recognise: (value) => (isRoom(value) ? { sort: 'room', id: value } : undefined),
    things: { room: ['room', 'rooms'] },
    scales: {},
    known: {},
    readAnswer(value, { heap }) {
      const { keys, values = [] } = objectOf(value, heap) ?? {};
      const isCost = (each: unknown): boolean =>
        typeof each === 'number' || (typeof each === 'object' && !Array.isArray(each));
      if (!keys?.every(isRoom) || !values.every(isCost)) return undefined;
      return keys.flatMap((room, at) => {
        const cost = values[at];
        return typeof cost === 'number' ? { room, cost } : [];
      });
    },
    answerWord: 'costs',
    everything: names,
    nameOf: ({ id }) => String(id),
    describeAnswer: (parts) => parts.map(({ room, cost }) => `${room} costs ${cost}`).join(', '),
  };
}

/** The first wrong cost that is never put right. */
export function blameCost(
  floor: PaintedFloor,
  run: FollowedRun<RoomCost>,
): Blame<RoomCost> | undefined {
  const [names, { costs }] = [roomNames(floor), cheapestOn(floor)];
  return blame(run, {
    ordered: false,
    fault(_, { room, cost }) {
      const least = costs[names.indexOf(room)];
      return cost === least
        ? undefined
        : `This line gives ${room} the cost ${cost}, and nothing changes it later. The cheapest route to it costs ${least}.`;
    },
  });
}

export function costsWentWrong(
  floor: PaintedFloor,
  reader: TraceReader,
  source?: string,
): Blame<RoomCost> | undefined {
  return blameCost(floor, new FollowedRun(reader, costsWorld(floor), source));
}
