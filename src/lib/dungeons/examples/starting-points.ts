import type { FloorPlan } from '../floor-plan.ts';
import { planFromShorthand } from './plan-from-shorthand.ts';
import { house } from './house.ts';
import { keep } from './keep.ts';
import { fork, mill, tollHouse } from './one-way.ts';

const abbey = planFromShorthand({
  grid: [
    'belfry loft . relics',
    'nave choir vestry crypt',
    'porch garden library well',
    '. orchard dairy cellar',
  ],
  paths:
    'porch-nave-choir-vestry nave-belfry-loft>choir porch-garden-orchard$dairy-cellar garden$library vestry>crypt-relics crypt-well>cellar',
  start: 'porch',
  keys: { loft: 'silver', library: 'ruby' },
  locked: { vestry: 'silver', relics: 'ruby' },
  smallKeys: ['orchard'],
  goal: 'relics',
});

export const startingPoints: Readonly<Record<string, FloorPlan>> = {
  'The abbey': abbey,
  'The house': house,
  'The old keep': keep,
  'The fork': fork,
  'The mill': mill,
  'The toll house': tollHouse,
  'One bare room': planFromShorthand({ grid: ['hall'], paths: '', start: 'hall' }),
};
