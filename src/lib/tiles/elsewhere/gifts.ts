import { cyclesOf, type Shuffle } from '../algorithms/cycles.ts';

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** The first round after which every guest holds their own gift again. */
export function roundsNeeded(passesTo: Shuffle): number {
  return cyclesOf(passesTo).reduce(
    (rounds, { length }) => (rounds / commonDivisor(rounds, length)) * length,
    1,
  );
}

/** Whose gift each guest holds after this many rounds. */
export function ownersAfter(passesTo: Shuffle, rounds: number): number[] {
  const owners = [...passesTo];
  for (const cycle of cyclesOf(passesTo)) {
    cycle.forEach(
      (owner, at) => (owners[cycle[(at + (rounds % cycle.length)) % cycle.length]] = owner),
    );
  }
  return owners;
}

/** What a learner's program returned, if it is a number of rounds. */
export const asRounds = (answer: unknown): number | undefined =>
  typeof answer === 'number' && Number.isInteger(answer) && answer > 0 ? answer : undefined;
