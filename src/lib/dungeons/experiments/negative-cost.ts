import { bellmanFord } from '../algorithms/bellman-ford.ts';
import { routeOf, type CheapestRoutes } from '../algorithms/dijkstra.ts';
import { cheapestOn, costedExits, roomCount, type PaintedFloor } from '../painted-floor.ts';

export interface SlideCheck {
  /** `endless` is for a cycle that gains oil, where there is no cheapest route. */
  readonly outcome: 'right' | 'fooled' | 'endless' | 'no-route';
  /** What Dijkstra's algorithm says. */
  readonly claimed: CheapestRoutes;
  /** Where it is fooled, the route that it missed. */
  readonly better: readonly number[];
  readonly sentence: string;
}

export function checkSlide(floor: PaintedFloor): SlideCheck {
  const claimed = cheapestOn(floor);
  const truth = bellmanFord(roomCount(floor), costedExits(floor), floor.start);
  const [said, least] = [claimed.costs[floor.goal], truth?.costs[floor.goal]];
  const result = (
    outcome: SlideCheck['outcome'],
    sentence: string,
    better: number[] = [],
  ): SlideCheck => ({ outcome, claimed, better, sentence });
  if (said === Infinity) return result('no-route', 'No route leads to the crown.');
  if (!truth)
    return result(
      'endless',
      'You can go down the slide and walk back to its top with more oil than before, again and again. No route is the cheapest.',
    );
  return said === least
    ? result('right', `Dijkstra’s algorithm says that the crown costs ${said}, and that is right.`)
    : result(
        'fooled',
        `Dijkstra’s algorithm says that the crown costs ${said}. But the route down the slide costs only ${least}.`,
        routeOf(truth, floor.goal),
      );
}
