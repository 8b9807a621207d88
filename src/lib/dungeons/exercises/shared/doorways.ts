import * as v from 'valibot';
import type { Random } from '../../../random.ts';
import { wholeNumber, type Schema } from '../../../schema.ts';
import { count } from '../../../words.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { planFromShorthand } from '../../examples/plan-from-shorthand.ts';
import { ROOM_NAMES } from '../../examples/shuffle.ts';

/** Nine rooms in a square, numbered in reading order. The learner decides what each wall holds. */
export interface Site {
  readonly names: readonly string[];
  readonly start: string;
  readonly keys: Readonly<Record<string, string>>;
  readonly locked: Readonly<Record<string, string>>;
  /** Two winding ways out from the start, which share no other room. */
  readonly arms: readonly (readonly number[])[];
}

/** For each wall, one of the four values below. */
export type Doorways = readonly number[];
export const [WALL, TWO_WAY, ONWARDS, BACKWARDS] = [0, 1, 2, 3];

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const WALLS = CELLS.flatMap((cell) => [
  ...(cell % 3 < 2 ? [[cell, cell + 1]] : []),
  ...(cell < 6 ? [[cell, cell + 3]] : []),
]);

export const doorwaysSchema: Schema<Doorways> = v.pipe(
  v.array(wholeNumber(WALL, BACKWARDS)),
  v.length(WALLS.length),
);

export const noDoorways = (): Doorways => WALLS.map(() => WALL);

/** The names, the start and arms of the given lengths. */
export function randomSite(
  random: Random,
  lengths: readonly number[],
): Omit<Site, 'keys' | 'locked'> {
  const names = random.shuffled(ROOM_NAMES).slice(0, CELLS.length);
  while (true) {
    const used = [random.pick(CELLS)];
    const arms = lengths.map((length) => {
      const arm = [used[0]];
      while (arm.length <= length) {
        const next = WALLS.filter((wall) => wall.includes(arm[arm.length - 1]))
          .flat()
          .filter((cell) => !used.includes(cell));
        if (next.length === 0) break;
        arm.push(random.pick(next));
        used.push(arm[arm.length - 1]);
      }
      return arm;
    });
    if (arms.every((arm, index) => arm.length > lengths[index]))
      return { names, start: names[used[0]], arms };
  }
}

/** Doorways along both arms. The arms that are listed begin with a one-way door. */
export function alongArms({ arms }: Site, oneWayArms: readonly number[]): Doorways {
  const doorways = [...noDoorways()];
  arms.forEach((arm, number) =>
    arm.slice(1).forEach((to, step) => {
      const wall = WALLS.findIndex((cells) => cells.includes(arm[step]) && cells.includes(to));
      const isOneWay = step === 0 && oneWayArms.includes(number);
      doorways[wall] = !isOneWay ? TWO_WAY : to > arm[step] ? ONWARDS : BACKWARDS;
    }),
  );
  return doorways;
}

export function build({ names, start, keys, locked }: Site, doorways: Doorways): FloorPlan {
  const grid = [0, 3, 6].map((first) => names.slice(first, first + 3).join(' '));
  const paths = WALLS.map((cells, wall) => {
    const [a, b] = cells.map((cell) => names[cell]);
    return ['', `${a}-${b}`, `${a}>${b}`, `${b}>${a}`][doorways[wall]];
  });
  return planFromShorthand({ grid, paths: paths.join(' '), start, keys, locked });
}

export function describeWall({ names }: Site, wall: number, kind: number): string {
  const [a, b] = WALLS[wall].map((cell) => names[cell]);
  return [
    `a wall between ${a} and ${b}`,
    `a doorway between ${a} and ${b}`,
    `one-way from ${a} to ${b}`,
    `one-way from ${b} to ${a}`,
  ][kind];
}

export function describeDoorways(site: Site, doorways: Doorways): string {
  const ways = doorways.flatMap((kind, wall) =>
    kind === WALL ? [] : describeWall(site, wall, kind),
  );
  return `Walls everywhere${ways.length > 0 ? `, except: ${ways.join('; ')}` : ''}.`;
}

export function compareSize(doorways: Doorways, model: Doorways): string {
  const [size, known] = [doorways, model].map(
    (each) => each.filter((kind) => kind !== WALL).length,
  );
  return size > known
    ? `You used ${count(size, 'door')}; it can be done with ${known}.`
    : `You used ${count(size, 'door')}, and we know of no way with fewer.`;
}
