import { blame, type Blame } from '../../program-trace/follow/blame.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { quote } from '../../words.ts';
import { movesToGoal } from '../examples/labyrinths.ts';
import { planOf, type Labyrinth } from '../labyrinth.ts';
import { dungeonWorld } from './world.ts';

/** The first room that no shortest route could hold. A route may be built from either end. */
export function blameRoute(
  labyrinth: Labyrinth,
  run: FollowedRun<string>,
): Blame<string> | undefined {
  const between = (start: string, goal: string): number =>
    movesToGoal({ ...labyrinth, start, goal }, 'flood');
  const { start, goal } = labyrinth;
  const fewest = between(start, goal);
  function passes(rooms: readonly string[]): boolean {
    const stops = [
      start,
      ...[...rooms].sort((a, b) => between(start, a) - between(start, b)),
      goal,
    ];
    return stops.slice(1).reduce((sum, room, at) => sum + between(stops[at], room), 0) === fewest;
  }
  return blame(run, {
    ordered: false,
    fault(before, room) {
      const adds = `This line adds ${quote(room)} to the route`;
      if (fewest === Infinity) return `${adds}, but no route leads to the crown.`;
      if (before.includes(room)) return `${adds} for the second time.`;
      if (!passes([room])) return `${adds}, but no shortest route goes through it.`;
      return passes([...before, room])
        ? undefined
        : `${adds}, but no shortest route has both it and the rooms so far.`;
    },
  });
}

export function routeWentWrong(
  labyrinth: Labyrinth,
  reader: TraceReader,
  source?: string,
): Blame<string> | undefined {
  return blameRoute(labyrinth, new FollowedRun(reader, dungeonWorld(planOf(labyrinth)), source));
}
