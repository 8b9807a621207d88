import { InputError } from '../../../input-error.ts';
import { formatNumber } from '../../../words.ts';
import { keyNames, MAX_DRAWN_ROOMS, type Cell, type Dungeon, type Room } from '../../dungeon.ts';
import { compassLayout, offsetOf } from './compass-layout.ts';
import { gridLayout } from './grid-layout.ts';
import {
  countExits,
  MAX_CELL,
  MAX_DRAWN_EXITS,
  MAX_DRAWN_KEYS,
  type FloorPlan,
} from '../../floor-plan.ts';

export function checkDrawable(dungeon: Dungeon): void {
  const limits = [
    ['rooms', dungeon.rooms.length, MAX_DRAWN_ROOMS],
    ['exits', countExits(dungeon), MAX_DRAWN_EXITS],
    ['keys', keyNames(dungeon.rooms).length, MAX_DRAWN_KEYS],
  ] as const;
  for (const [what, amount, limit] of limits) {
    if (amount <= limit) continue;
    throw new InputError(
      `This dungeon has ${formatNumber(amount)} ${what}, and a figure can draw ${formatNumber(limit)}. The command “solvable check” takes larger ones.`,
    );
  }
}

function givenCells(rooms: readonly Room[]): Cell[] | undefined {
  const cells = rooms.flatMap(({ at }) => (at ? [at] : []));
  const isNear = cells.flat().every((place) => Math.abs(place) <= MAX_CELL);
  return isNear && new Set(cells.map(String)).size === rooms.length ? cells : undefined;
}

/** Drops the rows and columns that hold no room. */
function closeUp(cells: readonly Cell[]): Cell[] {
  const [xs, ys] = [0, 1].map((axis) =>
    [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b),
  );
  return cells.map(([x, y]) => [xs.indexOf(x), ys.indexOf(y)]);
}

/** Gives each room a cell: its own if all have one, else by the compass, else by a search. */
export function arrange(dungeon: Dungeon): FloorPlan {
  checkDrawable(dungeon);
  const { start, rooms } = dungeon;
  const byCompass = rooms.flatMap(({ exits }) => exits).filter((exit) => offsetOf(exit.direction));
  const layOut = byCompass.length * 2 > countExits(dungeon) ? compassLayout : gridLayout;
  const cells = givenCells(rooms) ?? closeUp(layOut(rooms));
  return { start, rooms: rooms.map((room, number) => ({ ...room, at: cells[number] })) };
}
