import type { FloorPlan } from '../floor-plan.ts';
import { planFromShorthand } from './plan-from-shorthand.ts';

/** A lock at one end, its key at the other, and the start beside the lock. It winds to and fro. */
export function corridor(length: number, columns = 10): FloorPlan {
  const names = Array.from({ length }, (_, index) => String(index + 1));
  const grid = Array.from({ length: Math.ceil(length / columns) }, (_, y) => {
    const row = Array.from({ length: columns }, (_, x) => names[y * columns + x] ?? '.');
    return (y % 2 === 0 ? row : row.reverse()).join(' ');
  });
  const [keys, locked] = [{ [length]: 'gold' }, { 1: 'gold' }];
  return planFromShorthand({ grid, paths: names.join('-'), start: '2', keys, locked });
}
