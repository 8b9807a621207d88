import { blame, type Blame } from '../../program-trace/follow/blame.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { finish } from '../../trace.ts';
import { quote } from '../../words.ts';
import { begin, hasWon, move, usableExits, type Adventurer } from '../adventurer.ts';
import { floodFill } from '../algorithms/flood.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { dungeonWorld } from './world.ts';

/** What an exercise asks for: all the rooms within reach, or a walk that keeps to the rules. */
export type Task = 'flood' | { readonly allowRandomStart: boolean; readonly budget: number };

type Fault = (before: readonly string[], room: string) => string | undefined;

function floodFault(plan: FloorPlan): Fault {
  const { reached } = finish(floodFill(prepare(plan)));
  return (_, room) =>
    reached.includes(room)
      ? undefined
      : `This line adds ${quote(room)}, but no player can get into it.`;
}

function walkFault(plan: FloorPlan, { allowRandomStart, budget }: Exclude<Task, 'flood'>): Fault {
  const prepared = prepare(plan);
  let adventurer: Adventurer;
  return (before, room) => {
    if (!prepared.rooms.has(room))
      return `This line adds ${quote(room)} to the path, but there is no such room.`;
    if (before.length === 0) {
      adventurer = begin(prepared, room);
      if (room === plan.start) return undefined;
      if (prepared.rooms.has(plan.start))
        return `This line begins the path in ${quote(room)}, but the start is ${quote(plan.start)}.`;
      return allowRandomStart
        ? undefined
        : `This line begins the path in ${quote(room)}, but a random start is not allowed.`;
    }
    if (hasWon(prepared, adventurer))
      return `This line walks on to ${quote(room)}, but every lock is already open.`;
    if (before.length > budget)
      return `This line makes move ${before.length}, but only ${budget} are allowed.`;
    const exit = usableExits(prepared, adventurer).find(({ to }) => to === room);
    if (!exit)
      return `This line goes from ${quote(adventurer.room)} to ${quote(room)}, which is locked or not next door.`;
    adventurer = move(prepared, adventurer, exit);
    return undefined;
  };
}

/** The first room that the answer must not hold. A room that is only missing is no one step's fault. */
export function blameRoom(
  plan: FloorPlan,
  task: Task,
  run: FollowedRun<string>,
): Blame<string> | undefined {
  if (task === 'flood') return blame(run, { ordered: false, fault: floodFault(plan) });
  return blame(run, { ordered: true, fault: walkFault(plan, task) });
}

export function roomsWentWrong(
  plan: FloorPlan,
  task: Task,
  reader: TraceReader,
  source?: string,
): Blame<string> | undefined {
  return blameRoom(plan, task, new FollowedRun(reader, dungeonWorld(plan), source));
}
