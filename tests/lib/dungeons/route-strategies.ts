import { pausedAt } from '../../../src/lib/dungeons/exercises/aim-at-the-crown.ts';
import { diveSoFar, waitingRooms } from '../../../src/lib/dungeons/exercises/be-the-dive.ts';
import { WALLS } from '../../../src/lib/dungeons/exercises/fool-the-dive.ts';
import { searchAfter } from '../../../src/lib/dungeons/exercises/settle-the-rooms.ts';
import { waitingAt } from '../../../src/lib/dungeons/experiments/floor-search.ts';
import { exitsOf } from '../../../src/lib/dungeons/labyrinth.ts';
import { costedExits, stepsBetween } from '../../../src/lib/dungeons/painted-floor.ts';
import { least } from '../../support/blind-strategies.ts';

const waitingIn = (paused, done) => waitingRooms(paused.labyrinth, diveSoFar(paused, done));
const slideAt =
  (rank) =>
  ({ instance: { floor }, random }) =>
    least(random.shuffled(costedExits(floor)), (exit) => rank(floor, exit)).slice(0, 2);
const firstQuestion =
  (rank) =>
  ({ instance, done, moves, random }) =>
    done.length === 0 ? least(random.shuffled(moves), (room) => rank(instance, room)) : undefined;

export const routePlans = {
  'dungeons-be-the-dive': {
    instances: 60,
    moves: (paused, done) => waitingIn(paused, done).sort(),
    tricks: { 'the oldest waiting room': ({ instance, done }) => waitingIn(instance, done)[0] },
  },
  'dungeons-fool-the-dive': {
    randomBuild: ({ random }) => WALLS.map(() => random.float() < 0.75),
    tricks: { 'open every wall': () => WALLS.map(() => true) },
  },
  'dungeons-read-the-lists': {
    tricks: {
      'a longer list is nearer': ({ instance: { labyrinth, asked }, done }) =>
        6 - exitsOf(labyrinth, asked[done.length]).length,
    },
  },
  'dungeons-settle-the-rooms': {
    instances: 60,
    moves: (floor, done) => waitingAt(searchAfter(floor, done)),
    tricks: {
      'the cheapest passage out': ({ instance, done, moves, random }) => {
        const { settled } = searchAfter(instance, done);
        const out = costedExits(instance).filter(
          ([from, to]) => settled.includes(from) && moves.includes(to),
        );
        return least(random.shuffled(out), (exit) => exit[2])[1];
      },
      'the nearest to the start': ({ instance, moves, random }) =>
        least(random.shuffled(moves), (room) => stepsBetween(instance, instance.start, room)),
    },
  },
  'dungeons-place-the-slide': {
    randomBuild: slideAt(() => 0),
    tricks: {
      'into the crown': slideAt((floor, [, to]) => stepsBetween(floor, to, floor.goal)),
      'out of the start': slideAt((floor, [from]) => stepsBetween(floor, from, floor.start)),
      'in place of the dearest passage': slideAt((_, exit) => -exit[2]),
    },
  },
  'dungeons-aim-at-the-crown': {
    tricks: {
      'the cheapest room': firstQuestion((paused, room) => pausedAt(paused).costs[room]),
      'the nearest to the crown': firstQuestion(({ floor }, room) =>
        stepsBetween(floor, room, floor.goal),
      ),
    },
  },
};
