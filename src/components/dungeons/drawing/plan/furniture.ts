import { hashText } from '$lib/hash.ts';

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Seen from above, in a box some 20 wide and 16 deep whose corner is the room's. */
const PIECES = {
  shelves: 'M0 0h22v8H0zM4 0v8M7 2v6M11 0v8M14 2v6M18 0v8',
  barrels: ring(6, 6, 5.5) + ring(6, 6, 2.5) + ring(16.5, 4.5, 4) + ring(16.5, 4.5, 1.2),
  bush: `M2 8a4 4 0 0 1 2-6.5a4.5 4.5 0 0 1 8 0a4 4 0 0 1 2 6.5a4 4 0 0 1-6 5a4 4 0 0 1-6-5M8 9V5M8 9l3-2M8 8 5.5 6`,
  stove: `M0 0h20v11H0z${ring(5.5, 5.5, 3)}${ring(14.5, 5.5, 3)}`,
  table: `M4 2h13v10H4zM0 4h2.5v6H0zM18.5 4H21v6h-2.5z${ring(10.5, 7, 2)}`,
  chest: 'M0 0h16v10H0zM4 0v10M12 0v10M7 8h2v3H7z',
  tomb: 'M0 3 6 0l15 3v5L6 11 0 8zM4 5.5h10M7 3v5',
  well: ring(8, 8, 7.5) + ring(8, 8, 4.5) + 'M-.5 8h17',
  stairs: 'M0 0h15A15 15 0 0 1 0 15zM0 0l14 5.7M0 0l10.6 10.6M0 0l5.7 14',
  armchair: 'M0 0h13v12H0zM3 12V3.5h7V12' + ring(18, 4, 3),
};

const ROOMS: readonly (readonly [RegExp, keyof typeof PIECES])[] = [
  [/library|study|gallery|armoury/, 'shelves'],
  [/cellar|pantry|larder|stable|dairy/, 'barrels'],
  [/yard|garden|court|orchard|porch|gate/, 'bush'],
  [/kitchen|forge/, 'stove'],
  [/dining|workshop/, 'table'],
  [/vault|attic|closet|loft|relics/, 'chest'],
  [/crypt|chapel|shrine/, 'tomb'],
  [/well|grotto/, 'well'],
  [/tower|turret|belfry/, 'stairs'],
];
const ANYWHERE = ['armchair', 'table', 'barrels', 'shelves'] as const;

export function furnitureOf(name: string): string {
  const fitting = ROOMS.find(([pattern]) => pattern.test(name))?.[1];
  return PIECES[fitting ?? ANYWHERE[hashText(name) % ANYWHERE.length]];
}
