import { planFromShorthand } from './plan-from-shorthand.ts';

/** Unsolvable, though the flood fill opens both locks. */
export const fork = planFromShorthand({
  grid: ['vault gate shrine', 'mine ledge grotto'],
  paths: 'gate-ledge>mine-vault ledge>grotto-shrine',
  start: 'gate',
  keys: { mine: 'gold', grotto: 'jade' },
  locked: { vault: 'gold', shrine: 'jade' },
});

/** Solvable, if the one-way door is left until last. */
export const mill = planFromShorthand({
  grid: ['attic hall cellar', 'tower gate crypt'],
  paths: 'attic-hall-gate-tower hall>cellar-crypt',
  start: 'gate',
  keys: { attic: 'gold', cellar: 'jade' },
  locked: { tower: 'gold', crypt: 'jade' },
});

/** Solvable, unless too many small keys are spent on the side doors. */
export const tollHouse = planFromShorthand({
  grid: ['. gallery throne .', 'larder court study closet', 'pantry gate lodge .'],
  paths: 'lodge-gate-court$larder-pantry court$study-closet court-gallery$throne',
  start: 'gate',
  smallKeys: ['lodge', 'closet'],
  goal: 'throne',
});
