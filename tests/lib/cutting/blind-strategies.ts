import { fewestCuts } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { anyPoint } from '../../../src/lib/cutting/exercises/shared/moves.ts';
import { touch, uncut } from '../../../src/lib/cutting/segment.ts';
import { furtherPlans } from './further-strategies.ts';
import { least } from '../../support/blind-strategies.ts';

const clearOfStars = (level, done) =>
  [...level.keys()].filter((at) => !done.some((star) => touch(level[star], level[at])));

const lengthOf = ({ start, end }) => end - start;

/** A player soon sees that a cut always stops at the end of some segment. */
const endsAhead = ({ level, cuts }, done) =>
  anyPoint
    .candidates()
    .filter((at) => at > cuts[done.length] && level.some(({ end }) => end === at));

const stillToCome = (day, done) =>
  [...day.keys()].filter((at) => day[at].start >= (day[done.at(-1)]?.end ?? 0));

function leavesInReach(pond, done) {
  const leaf = done.at(-1) ?? 0;
  return [...pond.keys()].filter((at) => leaf < at && at <= leaf + pond[leaf]);
}

const randomBuild = ({ random }) =>
  Array.from({ length: random.int(2, 6) }, () => {
    const [start, end] = [0, 1].map(() => random.pick(anyPoint.candidates())).sort((a, b) => a - b);
    return { start, end };
  });

export const plans = {
  ...furtherPlans,
  'cutting-what-melts': { tricks: { 'answer 3, 2, 1': ({ done }) => 3 - done.length } },
  'cutting-pick-witness': {
    moves: clearOfStars,
    tricks: {
      'take the shortest': ({ instance, moves }) => least(moves, (at) => lengthOf(instance[at])),
      'take the longest': ({ instance, moves }) => least(moves, (at) => -lengthOf(instance[at])),
      'take one of middle length': ({ instance, moves }) =>
        moves.toSorted((a, b) => lengthOf(instance[a]) - lengthOf(instance[b]))[moves.length >> 1],
      'the first to start': ({ instance, moves }) => least(moves, (at) => instance[at].start),
    },
  },
  'cutting-place-cuts': {
    tricks: {
      'the end of the first to start': ({ instance, done }) =>
        least(uncut(instance, done), ({ start }) => start).end,
      'the end of the shortest': ({ instance, done }) => least(uncut(instance, done), lengthOf).end,
    },
  },
  'cutting-next-cut': {
    tricks: { 'leave the cut where it is': ({ instance, done }) => uncut(instance, done)[0].end },
  },
  'cutting-slide-cut': {
    moves: endsAhead,
    tricks: {
      'recite the sweep': ({ instance, done }) =>
        fewestCuts(instance.level).cuts.find((cut) => cut >= instance.cuts[done.length]),
      'stop just before the next cut': ({ moves, done }) =>
        moves.findLast((end) => end < (done.at(-1) ?? Infinity)),
    },
  },
  'cutting-most-talks': {
    moves: stillToCome,
    excused: { 4: 'Any talk that is still to come makes the fourth.' },
    tricks: {
      'the next to start': ({ instance, moves }) => least(moves, (at) => instance[at].start),
      'the shortest': ({ instance, moves }) => least(moves, (at) => lengthOf(instance[at])),
      'the same room': ({ instance, moves, done }) =>
        moves.find((at) => instance[at].room === instance[done.at(-1)]?.room),
      'the next to start but one': ({ instance, moves }) =>
        moves.toSorted((a, b) => instance[a].start - instance[b].start)[1],
      'the shorter of the next two': ({ instance, moves }) =>
        least(moves.toSorted((a, b) => instance[a].start - instance[b].start).slice(0, 2), (at) =>
          lengthOf(instance[at]),
        ),
    },
  },
  'cutting-frog-jumps': {
    moves: leavesInReach,
    tricks: {
      'the largest number, nearest': ({ instance, moves }) => least(moves, (at) => -instance[at]),
      'the largest number, furthest': ({ instance, moves }) =>
        least(moves.toReversed(), (at) => -instance[at]),
      'recite the earliest end': ({ instance, moves }) => least(moves, (at) => at + instance[at]),
    },
  },
  'cutting-check-proof': {
    tricks: {
      'the longest line': ({ instance: { lines }, moves }) =>
        least(moves, (line) => -lines[line - 1].text.length),
      'the shortest line': ({ instance: { lines }, moves }) =>
        least(moves, (line) => lines[line - 1].text.length),
      'a line that says “any”': ({ instance: { lines }, moves }) =>
        moves.find((line) => / any /.test(lines[line - 1].text)),
    },
  },
  'cutting-be-the-search': {
    excused: { 4: 'With two suspects left, the last question is always next to the one before.' },
  },
  'cutting-count-questions': {
    tricks: { 'always ten': () => 10 },
  },
  'cutting-break-the-search': {
    randomBuild: ({ instance, random }) => random.int(1, instance.count),
    tricks: {
      'the first cut': () => 1,
      'the middle': ({ instance }) => instance.count >> 1,
      'a quarter of the way': ({ instance }) => instance.count >> 2,
    },
  },
  'cutting-count-steps': {
    tricks: {
      'each loop is one more power': ({ instance, done }) => {
        const { lines, size } = instance[done.length >> 1];
        const loops = lines.filter((line) => /for|while|repeat/.test(line)).length;
        return done.length % 2 ? Math.min(4, loops + 1) : size ** loops;
      },
    },
  },
  'cutting-fool-shortest': { randomBuild },
  'cutting-fool-busiest': { randomBuild },
};

export const stillWeak = [];
