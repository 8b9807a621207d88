import { jugPuzzle } from '../../../src/lib/dungeons/elsewhere/jugs.ts';
import { mowerPuzzle, placeOf } from '../../../src/lib/dungeons/elsewhere/maze.ts';
import { ROOMS } from '../../../src/lib/dungeons/exercises/shared/copies.ts';
import { createRandom, deriveSeed } from '../../../src/lib/random.ts';
import { least } from '../../support/blind-strategies.ts';
import { WALLS } from '../../../src/lib/dungeons/exercises/shared/doorways.ts';
import { routePlans } from './route-strategies.ts';

const leadsTo = (plan, from, to) =>
  plan.rooms.find(({ name }) => name === from).exits.some((exit) => exit.to === to);

const randomBuild = ({ random }) => WALLS.map(() => random.int(0, 3));

/** The best route among others as long, since there are too many routes to list. */
function someRoutes(instance) {
  const random = createRandom(deriveSeed(JSON.stringify(instance)));
  const other = () => [...instance.best].map(() => random.pick(['S', 'R'])).join('');
  return random.shuffled([instance.best, ...Array.from({ length: 15 }, other)]);
}

/** Plays by `choose`, and starts again after a dead end, as a student would before answering. */
function tryUntilThere(puzzle, choose, tries = 1) {
  for (let left = tries; left > 0; left--) {
    for (let [state, route] = [puzzle.start, '']; route.length < 40;) {
      if (puzzle.isGoal(state)) return route;
      const allowed = [...puzzle.moves].filter((move) => puzzle.after(state, move));
      if (allowed.length === 0) break;
      const move = choose(allowed, state, route);
      [state, route] = [puzzle.after(state, move), route + move];
    }
  }
  return '';
}

/** Fill one jug, pour it into the other, and empty that one whenever it is full. */
const pouring =
  (from, [fill, pour, empty]) =>
  ({ instance }) =>
    tryUntilThere(jugPuzzle(instance), (_, water) =>
      water[1 - from] === instance.sizes[1 - from] ? empty : water[from] === 0 ? fill : pour,
    );

const roomsWhere = (plan, test) =>
  plan.rooms.reduce((set, room, at) => set | (Number(test(room)) << at), 0);

export const plans = {
  ...routePlans,
  'dungeons-mow-the-maze': {
    moves: someRoutes,
    tricks: {
      'drive at random until the shed': ({ instance, random }) =>
        tryUntilThere(mowerPuzzle(instance), (allowed) => random.pick(allowed), 20),
      'always drive towards the shed': ({ instance, random }) => {
        const puzzle = mowerPuzzle(instance);
        const shed = placeOf(instance.shed);
        const gap = ({ square }) =>
          placeOf(square).reduce((sum, at, axis) => sum + Math.abs(at - shed[axis]), 0);
        return tryUntilThere(puzzle, (allowed, state) =>
          least(random.shuffled(allowed), (move) => gap(puzzle.after(state, move))),
        );
      },
    },
  },
  'dungeons-measure-the-water': {
    instances: 60,
    // A guess by someone who knows the usual ways to pour.
    moves: ({ best }) => [...new Set(['S>S>', 'B<s<', 's<B<', 'b>S>', '>b>S>', '<s<B<', best])],
    tricks: {
      'always pour big into small': pouring(1, 'B<s'),
      'always pour small into big': pouring(0, 'S>b'),
    },
  },
  'dungeons-list-the-states': {
    instances: 60,
    moves: () => [...Array(2 ** ROOMS).keys()],
    tricks: {
      'every room without a missing key': ({ instance, done }) =>
        roomsWhere(instance, ({ keys }) =>
          keys.every((key) => done.length & (key === 'gold key' ? 1 : 2)),
        ),
      'only the start, and then only the keys’ rooms': ({ instance, done }) =>
        roomsWhere(instance, ({ name, keys }) =>
          done.length === 0
            ? name === instance.start
            : keys.some((key) => done.length & (key === 'gold key' ? 1 : 2)),
        ),
    },
  },
  'dungeons-search-the-states': {
    instances: 60,
    tricks: {
      'flood the rooms, and stay on one copy': ({ instance: { plan, states }, done, moves }) => {
        const marked = [states[0][0], ...done].map((state) => plan.rooms[state % ROOMS].name);
        return moves.slice(0, ROOMS).find((room) => {
          const { name } = plan.rooms[room];
          return !marked.includes(name) && marked.some((from) => leadsTo(plan, from, name));
        });
      },
    },
  },
  'dungeons-trust-the-sample': {
    tricks: {
      'trust a gap of over 6 points': ({ instance: { samples, target }, done }) =>
        samples[done.length] && Math.abs(samples[done.length].won - target) > 6,
      'trust 400 walks or more': ({ instance: { samples }, done }) =>
        samples[done.length] && samples[done.length].walks >= 400,
      'multiply the walks by the factor': ({ instance: { samples, factor }, done }) =>
        done.length === 3 ? samples[0].walks * factor : undefined,
    },
  },
  'dungeons-doubt-the-no': {
    instances: 60,
    tricks: {
      'the longest line': ({ instance: { lines }, moves }) =>
        least(moves, (number) => -lines[number - 1].text.length),
    },
  },
  'dungeons-losing-move': {
    instances: 60,
    tricks: {
      'blame the first one-way door': ({ instance: { plan, route }, done, moves }) =>
        done.length === 0
          ? moves.find((move) => !leadsTo(plan, route[move], route[move - 1]))
          : undefined,
      'blame the last one-way door': ({ instance: { plan, route }, done, moves }) =>
        done.length === 0
          ? moves.findLast((move) => !leadsTo(plan, route[move], route[move - 1]))
          : undefined,
      'go back the way you came': ({ instance: { route, losingMove }, done }) =>
        done.length === 1 ? route[losingMove - 2] : undefined,
    },
  },
  'dungeons-which-locks': {
    tricks: {
      'yes if its key is not in a locked room': ({ instance: { rooms }, done }) => {
        const [key] = rooms.filter(({ locked }) => locked.length > 0)[done.length].locked;
        return rooms.some(({ keys, locked }) => keys.includes(key) && locked.length === 0);
      },
    },
  },
  'dungeons-break-the-circle': {
    instances: 60,
    tricks: {
      'move the key to the start': ({ instance, done }) =>
        done.length === 2 ? instance.start : undefined,
      'blame a room with a key in it, and move the key to an empty one': ({
        instance,
        done,
        moves,
      }) =>
        moves.find(
          (room) =>
            !done.includes(room) &&
            instance.rooms.some(({ name, keys }) => name === room && keys.length > 0) ===
              done.length < 2,
        ),
    },
  },
  'dungeons-keep-or-throw': { instances: 60 },
  'dungeons-be-the-flood': {
    instances: 60,
    excused: { 9: 'Every room has had its visit, so the queue must be empty.' },
  },
  'dungeons-fool-the-flood': { randomBuild },
  'dungeons-starve-the-walk': { randomBuild },
};

export const stillWeak = [];
