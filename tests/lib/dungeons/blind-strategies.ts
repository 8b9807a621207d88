import { WALLS } from '../../../src/lib/dungeons/exercises/shared/doorways.ts';

const leadsTo = (plan, from, to) =>
  plan.rooms.find(({ name }) => name === from).exits.some((exit) => exit.to === to);

const randomBuild = ({ random }) => WALLS.map(() => random.int(0, 3));

export const plans = {
  'dungeons-losing-move': {
    instances: 60,
    tricks: {
      'blame the first one-way door': ({ instance: { plan, route }, done, moves }) =>
        done.length === 0
          ? moves.find((move) => !leadsTo(plan, route[move], route[move - 1]))
          : undefined,
    },
  },
  'dungeons-break-the-circle': {
    instances: 60,
    tricks: {
      'move the key to the start': ({ instance, done }) =>
        done.length === 2 ? instance.start : undefined,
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

export const stillWeak = [
  'dungeons-break-the-circle',
  'dungeons-carry-the-keys',
  'dungeons-keep-or-throw',
  'dungeons-losing-move',
  'dungeons-share-the-chance',
  'dungeons-walk-outcome',
  'dungeons-which-locks',
];
