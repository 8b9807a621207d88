import { askable, asking, at, need, windowAround } from '../exercise/askable.ts';
import { createRandom, deriveSeed } from '../random.ts';
import { wholeNumber } from '../schema.ts';
import { visitsOf } from './algorithms/graph-search.ts';
import { aimAtTheCrown, CHOICES, clearPauses, pausedSearch } from './exercises/aim-at-the-crown.ts';
import { beTheDive, diveSoFar } from './exercises/be-the-dive.ts';
import { readTheLists } from './exercises/read-the-lists.ts';
import { GIVEN, QUESTIONS, settleTheRooms } from './exercises/settle-the-rooms.ts';
import { labyrinthSchema, MAX_LABYRINTH_ROOMS, type Labyrinth } from './labyrinth.ts';
import { cheapestOn, floorSchema, type PaintedFloor } from './painted-floor.ts';

const FEWEST_TO_DIVE = 4;
const MOST_VISITS = 12;
const ROOMS_ASKED = 3;
const HIGHEST_TOTAL = 999;

const seedFor = (input: unknown): number => deriveSeed(JSON.stringify(input));

const lists = askable<Labyrinth>({
  schema: labyrinthSchema,
  figures: {
    'dungeons-adjacency-lists': at('labyrinth'),
    'dungeons-in-the-dark': at('puzzle'),
    'dungeons-no-skipping': at('labyrinth'),
    'dungeons-queue-or-stack': at('input', 'labyrinth'),
    'dungeons-side-by-side': at('input'),
  },
  questions: [
    asking(
      beTheDive,
      (labyrinth) => {
        need(
          visitsOf(labyrinth, 'dive').size >= FEWEST_TO_DIVE,
          `This question needs at least ${FEWEST_TO_DIVE} rooms within reach.`,
        );
        return { labyrinth: { ...labyrinth, goal: '' }, given: [] };
      },
      ({ labyrinth }) => {
        const visits = Math.min(MOST_VISITS, visitsOf(labyrinth, 'dive').size - 1);
        return {
          prompt: () =>
            `A depth-first search has visited its start, ${labyrinth.start}. Make its next ${visits} visits. Where a room leads to several new rooms, take any of them.`,
          modelMove: (paused, done) =>
            done.length < visits ? diveSoFar(paused, done).next[0] : undefined,
        };
      },
    ),
    asking(
      readTheLists,
      (labyrinth) => {
        const far = [...visitsOf(labyrinth, 'flood').values()].filter(({ moves }) => moves > 1);
        need(
          far.length >= ROOMS_ASKED,
          `This question needs ${ROOMS_ASKED} rooms that are at least 2 moves from the start.`,
        );
        const rooms = createRandom(seedFor(labyrinth)).shuffled(far.map(({ room }) => room));
        const asked = rooms
          .sort((a, b) => Number(a === labyrinth.goal) - Number(b === labyrinth.goal))
          .slice(-ROOMS_ASKED);
        return { labyrinth: { ...labyrinth, goal: asked[ROOMS_ASKED - 1] }, asked };
      },
      () => ({
        move: wholeNumber(0, 2 * MAX_LABYRINTH_ROOMS),
        choices: (quiz, done) =>
          windowAround(readTheLists.modelMove(quiz, done) ?? 1, 1, [quiz, done.length]),
      }),
    ),
  ],
});

const floor = askable<PaintedFloor>({
  schema: floorSchema,
  figures: {
    'dungeons-beat-the-offer': at('floor'),
    'dungeons-cheapest-first': at('input'),
    'dungeons-lamp-oil': at('puzzle'),
    'dungeons-paint-the-floor': at(),
    'dungeons-with-an-estimate': at('input', 'floor'),
  },
  questions: [
    asking(settleTheRooms, (floor) => {
      need(
        cheapestOn(floor).costs.filter(Number.isFinite).length >= GIVEN + QUESTIONS,
        `This question needs at least ${GIVEN + QUESTIONS} rooms within reach.`,
      );
      return floor;
    }),
    asking(
      aimAtTheCrown,
      (floor) => {
        need(cheapestOn(floor).costs[floor.goal] < Infinity, 'No route leads to the crown.');
        const pauses = clearPauses(floor);
        const pause = pauses.find(({ needsBoth }) => needsBoth) ?? pauses.at(0);
        need(
          pause,
          'A* never has one best choice among 4 to 6 rooms here. Move the crown further away, or vary the costs.',
        );
        return pausedSearch(floor, pause, Math.min(pause.total - 1, seedFor(floor) % CHOICES));
      },
      () => ({ move: wholeNumber(0, HIGHEST_TOTAL) }),
    ),
  ],
});

export const routeAskables = [lists, floor];
