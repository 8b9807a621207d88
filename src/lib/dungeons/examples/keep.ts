import { planFromShorthand } from './plan-from-shorthand.ts';

/** Unsolvable: the tower and the crypt each hide the other's key. */
export const keep = planFromShorthand({
  grid: ['belfry tower chapel crypt', 'garden hall cloister well', '. gate stable forge'],
  paths:
    'gate-hall-garden hall-tower-belfry hall-cloister-chapel-crypt cloister-well gate-stable-forge',
  start: 'gate',
  keys: { well: 'iron', crypt: 'gold', belfry: 'jade' },
  locked: { forge: 'iron', tower: 'gold', crypt: 'jade' },
});
