import { splitterState } from '../../../src/lib/tiles/exercises/be-the-splitter.ts';
import { MOST_CUTS, PERCENTS } from '../../../src/lib/tiles/exercises/make-a-sliver.ts';
import { stateAfter } from '../../../src/lib/tiles/exercises/send-home.ts';

export const plans = {
  'tiles-send-home': {
    // The tiles that are still wrong, but for the marked one.
    moves(puzzle, done) {
      const { shows, next } = stateAfter(puzzle, done.length);
      return [...shows.keys()].filter((place) => shows[place] !== place && place !== next[0]);
    },
    excused: { 5: 'The last swap has only two wrong tiles left.' },
  },
  'tiles-split-the-cycles': { instances: 60 },
  'tiles-be-the-splitter': {
    moves(instance, done) {
      const { asks, tiles, tile, side } = splitterState(instance, done);
      const lines = Array.from({ length: tile[side] - 1 }, (_, at) => at + 1);
      return { tile: [...tiles.keys()], side: ['width', 'height'], line: lines }[asks];
    },
  },
  'tiles-make-a-sliver': {
    randomBuild: ({ random }) =>
      Array.from({ length: random.int(1, MOST_CUTS) }, () => ({
        side: random.pick(['width', 'height']),
        percent: random.int(PERCENTS.min, PERCENTS.max),
      })),
  },
  'tiles-waste-a-swap': {
    randomBuild: ({ instance, random }) =>
      random.shuffled([...Array(instance.settings.tiles).keys()]),
  },
};

export const stillWeak = ['tiles-predict-ratio', 'tiles-predict-stretch', 'tiles-predict-swaps'];
