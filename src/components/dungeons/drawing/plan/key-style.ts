import { keyNames, type Dungeon } from '$lib/dungeons/dungeon.ts';

/** A key and its locks share a colour and a shape. */
export interface KeyStyle {
  readonly colour: string;
  readonly shape: string;
}

const MATERIALS = ['iron', 'copper', 'jade', 'ruby', 'gold', 'silver', 'glass', 'bone'];
const SHAPES = [
  'M-4-4h8v8h-8z',
  'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  'M0-5.2 5.2 4H-5.2z',
  'M0-5.5 5.5 0 0 5.5-5.5 0z',
  'M0-6 1.7-2 6-1.8 2.7 1 3.7 5.2 0 3-3.7 5.2-2.7 1-6-1.8-1.7-2z',
  'M-1.7-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5v-3.4h3.3z',
  'M-5-5H5L1.5 0 5 5H-5l3.5-5z',
  'M0 5-5-.5A2.8 2.8 0 0 1 0-3 2.8 2.8 0 0 1 5-.5z',
];

export const SMALL_KEY_STYLE: KeyStyle = { colour: 'var(--ink-soft)', shape: 'M-3-3h6v6h-6z' };

/** A "gold key" is always gold. Other names take the styles that are left. */
export function keyStyles({ rooms }: Dungeon): Map<string, KeyStyle> {
  const names = keyNames(rooms).sort();
  const owners = MATERIALS.map((word) => names.find((name) => name.split(' ')[0] === word));
  let spare = 0;
  const style = (name: string): KeyStyle => {
    let number = owners.indexOf(name);
    while (number < 0) number = owners[spare++] === undefined ? spare - 1 : -1;
    const round = Math.floor(number / SHAPES.length);
    const shape = SHAPES[(number + round) % SHAPES.length];
    return { colour: `var(--kind-${(number % MATERIALS.length) + 1})`, shape };
  };
  return new Map(names.map((name) => [name, style(name)]));
}
