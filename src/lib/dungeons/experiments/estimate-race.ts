import { count } from '../../words.ts';
import { roomName, type PaintedFloor } from '../painted-floor.ts';
import { afterEachRoom, aimAtGoal, type FloorStep } from './floor-search.ts';

export interface RaceStep {
  readonly label: 'settle' | 'arrive' | 'done';
  /** Dijkstra's algorithm, and then A*. */
  readonly sides: readonly FloorStep[];
  readonly sentence: string;
}

/** Each search settles one room at every step, until it has settled the crown's. */
export function estimateRace(floor: PaintedFloor, weight: number): RaceStep[] {
  const { goal } = floor;
  const aim = aimAtGoal(floor, weight);
  const runs = [afterEachRoom(floor, { goal }), afterEachRoom(floor, aim)];
  const [plain, aimed] = runs.map((run) => run[run.length - 1]);
  const length = Math.max(...runs.map((run) => run.length));

  function verdict(): string {
    const [least, found] = [plain.costs[goal], aimed.costs[goal]];
    const [many, few] = runs.map((run) => count(run.length, 'room'));
    if (least === Infinity)
      return `No route leads to the crown. Both settle ${many} to be sure of that.`;
    return found === least
      ? `Both find a route that costs ${least}. Dijkstra’s algorithm settled ${many}, and A* settled ${few}.`
      : `A* settled ${few}, but its route costs ${found}, and the cheapest costs ${least}. The estimate was too high.`;
  }

  return Array.from({ length }, (_, at): RaceStep => {
    const sides = runs.map((run) => run[Math.min(at, run.length - 1)]);
    if (at === length - 1) return { label: 'done', sides, sentence: verdict() };
    const room = aimed.settled.at(Math.min(at, aimed.settled.length - 1)) as number;
    const [cost, estimate] = [aimed.costs[room], aim.estimate(room)];
    if (room === goal) {
      return {
        label: 'arrive',
        sides,
        sentence: `A* has settled the crown, at a cost of ${cost}. Dijkstra’s algorithm is still looking.`,
      };
    }
    const sentence = `A* settles ${roomName(floor, room)}. Its cost ${cost} plus its estimate ${estimate} makes ${cost + estimate}, and no waiting room has less.`;
    return { label: 'settle', sides, sentence };
  });
}
