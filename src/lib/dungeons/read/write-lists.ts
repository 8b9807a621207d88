import type { Labyrinth } from '../labyrinth.ts';

export const writeLists = ({ start, goal, rooms }: Labyrinth): string =>
  [...rooms]
    .sort((a, b) => Number(b.name === start) - Number(a.name === start))
    .map(({ name, exits }) => [`${name}${name === goal ? '*' : ''}:`, ...exits].join(' '))
    .join('\n');
