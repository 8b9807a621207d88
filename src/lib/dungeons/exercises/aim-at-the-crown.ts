import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { randomFloor } from '../examples/floors.ts';
import {
  afterEachRoom,
  aimAtGoal,
  waitingAt,
  type FloorStep,
} from '../experiments/floor-search.ts';
import { roomName, stepsBetween, type PaintedFloor } from '../painted-floor.ts';

export interface PausedSearch {
  readonly floor: PaintedFloor;
  /** How many rooms A* has settled. */
  readonly settled: number;
  /** The room that it settles next. */
  readonly next: number;
  /** The choices for the second question begin here. */
  readonly lowestChoice: number;
}

export const CHOICES = 4;

export const pausedAt = ({ floor, settled }: PausedSearch): FloorStep =>
  afterEachRoom(floor, aimAtGoal(floor))[settled - 1];

function sumFor(paused: PausedSearch, room: number): [cost: number, estimate: number] {
  return [pausedAt(paused).costs[room], stepsBetween(paused.floor, room, paused.floor.goal)];
}

const totalOf = (paused: PausedSearch): number =>
  sumFor(paused, paused.next).reduce((a, b) => a + b);

export interface Pause {
  readonly settled: number;
  readonly next: number;
  readonly total: number;
  /** True if neither the cost alone nor the estimate alone picks the next room. */
  readonly needsBoth: boolean;
}

/** The moments at which A* has a few rooms to choose from, and no tie. */
export function clearPauses(floor: PaintedFloor): Pause[] {
  const aim = aimAtGoal(floor);
  return afterEachRoom(floor, aim)
    .slice(2, -1)
    .flatMap((step) => {
      const total = (room: number): number => step.costs[room] + aim.estimate(room);
      const [next, ...others] = waitingAt(step).sort((a, b) => total(a) - total(b));
      if (others.length < 3 || others.length > 5 || total(others[0]) === total(next)) return [];
      const needsBoth =
        others.some((room) => step.costs[room] < step.costs[next]) &&
        others.some((room) => aim.estimate(room) < aim.estimate(next));
      return { settled: step.settled.length, next, total: total(next), needsBoth };
    });
}

/** `below` of the choices are less than the right total. */
export const pausedSearch = (
  floor: PaintedFloor,
  { settled, next, total }: Pause,
  below: number,
): PausedSearch => ({ floor, settled, next, lowestChoice: total - below });

export const aimAtTheCrown: StepExercise<PausedSearch, number> = {
  id: 'dungeons-aim-at-the-crown',
  kind: 'predict',
  title: 'Where does A* go?',
  mistakes: {
    'cost-only': 'Took the cheapest room, and left out the estimate',
    'estimate-only': 'Took the room nearest to the crown, and left out the cost',
    total: 'Did not find the smallest cost plus estimate',
  },
  move: wholeNumber(0, 99),
  generate(seed) {
    const random = createRandom(seed);
    const below = random.int(0, CHOICES - 1);
    while (true) {
      const floor = randomFloor(random, 5, 4);
      const pause = clearPauses(floor).find(({ needsBoth }) => needsBoth);
      if (pause) return pausedSearch(floor, pause, below);
    }
  },
  prompt: () =>
    'A* is looking for the crown. The dashed rooms are waiting, and show their costs so far. A room’s estimate is the number of moves from it to the crown, as if there were no rock.',
  question: (_, done) =>
    done.length === 0
      ? 'Which room does A* settle next?'
      : 'Going by its costs and estimates, what is the least that a route to the crown could cost?',
  choices: (paused, done) =>
    done.length === 0
      ? waitingAt(pausedAt(paused))
      : Array.from({ length: CHOICES }, (_, at) => paused.lowestChoice + at),
  judge(paused, done, move) {
    const { floor, next } = paused;
    if (done.length > 0) {
      return move === totalOf(paused)
        ? right(
            `Yes. Every route passes a waiting room, and the smallest cost plus estimate among them is ${move}.`,
          )
        : wrong(
            'total',
            'Every route must pass a waiting room. What is the smallest cost plus estimate among them?',
          );
    }
    const waiting = waitingAt(pausedAt(paused));
    if (!waiting.includes(move)) return wrong('total', 'That room is not waiting.');
    if (move === next)
      return right(`Yes. ${roomName(floor, move)} has the smallest cost plus estimate.`);
    const [cost, estimate] = sumFor(paused, move);
    const sums = waiting.map((room) => sumFor(paused, room));
    const mistake = sums.every(([other]) => other >= cost)
      ? 'cost-only'
      : sums.every(([, other]) => other >= estimate)
        ? 'estimate-only'
        : 'total';
    return wrong(
      mistake,
      `${roomName(floor, move)} has cost ${cost} and estimate ${estimate}, which make ${cost + estimate}. Another room has less.`,
    );
  },
  modelMove: (paused, done) => [paused.next, totalOf(paused)][done.length],
  describe: ({ floor }, done, move) => (done.length === 0 ? roomName(floor, move) : String(move)),
  hints: (paused) => [
    'For each dashed room, count the columns and the rows between it and the crown. Add both to the number in the room.',
    `Cost + estimate: ${waitingAt(pausedAt(paused))
      .map((room) => `${roomName(paused.floor, room)} has ${sumFor(paused, room).join(' + ')}`)
      .join(', ')}.`,
  ],
};
