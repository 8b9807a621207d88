import { splitterState } from '../../../src/lib/tiles/exercises/be-the-splitter.ts';
import { MOST_CUTS, PERCENTS } from '../../../src/lib/tiles/exercises/make-a-sliver.ts';
import { tilesOf } from '../../../src/lib/tiles/exercises/read-the-tree.ts';
import { aspectRatio } from '../../../src/lib/tiles/rect.ts';
import { stateAfter } from '../../../src/lib/tiles/exercises/send-home.ts';
import { gapsOutOfOrder, sortedRow } from '../../../src/lib/tiles/algorithms/inversions.ts';
import { rowByRow } from '../../../src/lib/tiles/exercises/follow-the-calls.ts';
import { cutAroundStar } from '../../../src/lib/tiles/exercises/slow-search.ts';
import { NEVER } from '../../../src/lib/tiles/exercises/will-it-stop.ts';

const bySign = (difference) => ['taller', 'round', 'wider'][Math.sign(difference) + 1];
const onRound =
  (guess) =>
  ({ instance, done }) =>
    bySign(guess(instance.rounds[done.length]));
const misplaced = (shows) => shows.filter((piece, place) => piece !== place).length;

/** A guess for each question, in order. */
const inTurn =
  (guesses) =>
  ({ instance, done }) =>
    guesses(instance, done)[done.length];

/** A node's place among the leaves, read from left to right. */
function leafNumber(nodes, leaf) {
  const below = (node) => {
    const children = nodes.filter(({ parent }) => parent === node.id);
    return children.length > 0 ? children.flatMap(below) : [node];
  };
  return below(nodes[0]).indexOf(leaf);
}

/** Cuts the star's part by this rule until it is one tile. */
function cutBy(instance, rule) {
  const shares = [];
  for (let share; (share = cutAroundStar(instance, shares).starred.share) > 1;)
    shares.push(rule(share));
  return shares.slice(0, 7);
}

export const plans = {
  'tiles-follow-the-calls': {
    tricks: {
      'row by row': inTurn(({ parts, letters, startedBefore, returnedBefore, running }) => [
        letters[rowByRow(parts)[startedBefore].id],
        parts[running].depth,
        letters[rowByRow(parts).at(-1 - returnedBefore).id],
      ]),
      'the alphabet': inTurn(({ startedBefore, returnedBefore }) => [
        startedBefore,
        undefined,
        returnedBefore,
      ]),
    },
  },
  'tiles-will-it-stop': {
    tricks: {
      'an equals sign never stops': ({ instance, done }) =>
        instance[done.length].orLess ? undefined : NEVER,
    },
  },
  'tiles-slow-search': {
    randomBuild: ({ instance, random }) => cutBy(instance, (share) => random.int(1, share - 1)),
    tricks: {
      'even shares': ({ instance }) => cutBy(instance, (share) => Math.floor(share / 2)),
      'one and the rest': ({ instance }) => cutBy(instance, () => 1),
    },
  },
  'tiles-swap-from-afar': {
    randomBuild: ({ random }) => random.shuffled(sortedRow(7)),
    tricks: {
      'swap the two in a sorted row': ({
        instance: {
          swap: [a, b],
        },
      }) =>
        sortedRow(7)
          .with(a, b + 1)
          .with(b, a + 1),
    },
  },
  'tiles-count-by-halves': {
    tricks: {
      'only neighbours': inTurn(({ halves }) => halves.map((half) => gapsOutOfOrder(half).length)),
    },
  },
  'tiles-name-the-growth': {
    tricks: {
      'one power for each indent, and time in step with n': inTurn(({ program }) => [
        undefined,
        [0, 2, 4, 5][Math.max(...program.lines.map((line) => line.search(/\S/) / 2))],
        undefined,
        1,
      ]),
    },
  },
  'tiles-count-quickly': { tricks: { 'only neighbours': (row) => gapsOutOfOrder(row).length } },
  'tiles-predict-stretch': {
    tricks: {
      'the shape of the place': onRound(({ place }) => place.width - place.height),
      'the opposite of the piece': onRound(({ clip }) => clip.height - clip.width),
      'the side that gains more pixels': onRound(
        ({ clip, place }) => place.width - clip.width - (place.height - clip.height),
      ),
      'whether the width grows': onRound(({ clip, place }) => place.width - clip.width),
    },
  },
  'tiles-predict-ratio': {
    tricks: {
      'always 5': () => 5,
      'the ratio that the tile has': inTurn(({ tile, second }) => [tile, second].map(aspectRatio)),
    },
  },
  'tiles-predict-swaps': {
    tricks: {
      'one swap for each wrong tile, but one': inTurn(({ puzzle: { shows } }) => [
        undefined,
        misplaced(shows) - 1,
      ]),
      'two cycles, and the tiles with no arrow': inTurn(({ puzzle: { shows } }) => [
        2 + shows.length - misplaced(shows),
        misplaced(shows) - 2,
      ]),
      'the pair that an arrow joins': inTurn(({ puzzle: { shows }, offered }) => [
        undefined,
        undefined,
        Math.max(
          0,
          offered.findIndex(([a, b]) => shows[a] === b || shows[b] === a),
        ),
      ]),
    },
  },
  'tiles-read-the-tree': {
    tricks: {
      'the leaves are in the order of the letters': inTurn(({ nodes, starred, bigBoard }) => [
        leafNumber(nodes, tilesOf(nodes)[starred]),
        3,
        2 * bigBoard,
      ]),
    },
  },
  'tiles-predict-drift': {
    tricks: { 'a coin gives half': inTurn(() => [undefined, undefined, 400]) },
  },
  'tiles-sort-the-shelf': {
    tricks: {
      'one for each wrong book': inTurn((shelves) => shelves.map(misplaced)),
      'as if they were one cycle': inTurn(([a, b]) => [misplaced(a) - 1, misplaced(b) + 1]),
      'as if they were two cycles': inTurn(([a, b]) => [misplaced(a) - 2, misplaced(b) + 2]),
    },
  },
  'tiles-share-the-chocolate': {
    tricks: {
      'count the lines': ({ instance: { bar } }) => bar.width + bar.height - 2,
      'count the squares': ({ instance: { bar } }) => bar.width * bar.height,
    },
  },
  'tiles-pass-the-gifts': { tricks: { 'the number of guests': (passesTo) => passesTo.length } },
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

export const stillWeak = [];
