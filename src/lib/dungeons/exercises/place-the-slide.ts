import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { listOf } from '../../schema.ts';
import { randomFloor } from '../examples/floors.ts';
import { checkSlide } from '../experiments/negative-cost.ts';
import {
  anyRoom,
  costedExits,
  roomName,
  stepsBetween,
  type PaintedFloor,
} from '../painted-floor.ts';

/** The slide's top room and its bottom room, or nothing. */
export type SlideEnds = readonly number[];

export interface SlideTask {
  readonly floor: PaintedFloor;
  readonly cost: number;
  readonly model: SlideEnds;
}

export function withSlide(
  { floor, cost }: Omit<SlideTask, 'model'>,
  [top, bottom]: SlideEnds,
): PaintedFloor {
  const isPassage = costedExits(floor).some(([from, to]) => from === top && to === bottom);
  return isPassage ? { ...floor, slide: [top, bottom, cost] } : floor;
}

export const placeTheSlide: BreakExercise<SlideTask, SlideEnds> = {
  id: 'dungeons-place-the-slide',
  kind: 'break',
  title: 'Fool Dijkstra’s algorithm',
  mistakes: {
    'no-slide': 'Placed no slide',
    right: 'Placed the slide where the algorithm still gets the crown right',
    endless: 'Made a cycle that gains oil, so that there is no right answer',
    'no-route': 'Cut off the crown',
  },
  build: listOf(anyRoom, 2),
  generate(seed) {
    const random = createRandom(seed);
    const cost = -random.int(4, 6);
    while (true) {
      const floor = randomFloor(random, 4, 3, [1, 1, 3, 3, 3, 5, 5, 9]);
      if (stepsBetween(floor, floor.start, floor.goal) < 3) continue;
      const fooling = costedExits(floor)
        .map(([from, to]) => [from, to])
        .filter((ends) => checkSlide(withSlide({ floor, cost }, ends)).outcome === 'fooled');
      // A slide straight into the crown's room would be found without thinking.
      if (
        fooling.length > 0 &&
        fooling.length < 4 &&
        fooling.every(([, to]) => to !== floor.goal)
      ) {
        return { floor, cost, model: fooling[0] };
      }
    }
  },
  prompt: ({ cost }) =>
    `Turn one passage into a one-way slide that costs −${-cost}, so that Dijkstra’s algorithm gets the crown’s cost wrong. Do not make a cycle that gains oil. The rooms show the costs that the algorithm settles, and a bare passage costs 1.`,
  start: () => [],
  judge(task, ends) {
    const floor = withSlide(task, ends);
    if (!floor.slide) return wrong('no-slide', 'Choose a passage for the slide.');
    const { outcome, sentence } = checkSlide(floor);
    return outcome === 'fooled' ? right(sentence) : wrong(outcome, sentence);
  },
  modelBuild: ({ model }) => model,
  describe: ({ floor }, ends) =>
    ends.length === 2
      ? `A slide from ${roomName(floor, ends[0])} to ${roomName(floor, ends[1])}.`
      : 'No slide.',
  hints: ({ cost }) => [
    'The slide must be found too late. So its bottom room must be settled before its top room, and lie on a good route to the crown.',
    `Look for a top room that costs a little more than the bottom room: less than ${-cost} more. The walk from the bottom back to the top must cost at least ${-cost}.`,
  ],
};
