import { count } from '../../../words.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { theRoom } from '../../narrate/names.ts';

export interface Wander {
  readonly plan: FloorPlan;
  /** The room that is asked about after one move, after two, and after three. */
  readonly targets: readonly string[];
}

/** Chances are counted in parts of this, which three moves among up to four exits divide exactly. */
export const WHOLE = 12 ** 3;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function fraction(parts: number): string {
  const divisor = gcd(parts, WHOLE);
  return parts % WHOLE === 0 ? String(parts / WHOLE) : `${parts / divisor}/${WHOLE / divisor}`;
}

export function chancesAfter(plan: FloorPlan, moves: number): Map<string, number> {
  if (moves === 0) return new Map([[plan.start, WHOLE]]);
  const [before, after] = [chancesAfter(plan, moves - 1), new Map<string, number>()];
  for (const { name, exits } of plan.rooms.filter((room) => before.has(room.name))) {
    const share = (before.get(name) ?? 0) / exits.length;
    for (const { to } of exits) after.set(to, (after.get(to) ?? 0) + share);
  }
  return after;
}

/** What each neighbour hands to the room in question. */
export function shares(
  { plan, targets }: Wander,
  moves: number,
): { parts: number; text: string }[] {
  const before = chancesAfter(plan, moves - 1);
  return plan.rooms
    .filter(
      ({ name, exits }) => before.has(name) && exits.some(({ to }) => to === targets[moves - 1]),
    )
    .map(({ name, exits }) => {
      const had = before.get(name) ?? 0;
      return {
        parts: had / exits.length,
        text: `${theRoom(name)} shares ${fraction(had)} among ${count(exits.length, 'exit')}`,
      };
    });
}

export function answerTo({ plan, targets }: Wander, moves: number): number {
  return chancesAfter(plan, moves).get(targets[moves - 1]) ?? 0;
}
