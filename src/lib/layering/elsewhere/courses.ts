import type { Random } from '../../random.ts';

/** For each course, the earlier courses that it needs. */
export type Needs = readonly (readonly number[])[];

export const COURSE_NAMES = [
  'Herbs',
  'Runes',
  'Stars',
  'Maps',
  'Potions',
  'Flying',
  'Songs',
  'Clocks',
  'Fire',
] as const;
export type CourseName = (typeof COURSE_NAMES)[number];

/** Each course's earliest term, from 1. A `skipped` course counts as passed before the start. */
export function earliestTerms(needs: Needs, skipped?: number): number[] {
  const terms: number[] = [];
  for (const [course, needed] of needs.entries()) {
    terms.push(course === skipped ? 0 : 1 + Math.max(0, ...needed.map((each) => terms[each])));
  }
  return terms;
}

export const fewestTerms = (needs: Needs, skipped?: number): number =>
  Math.max(...earliestTerms(needs, skipped));

/** Each course's latest term, if the last term is to come no later than it must. */
export function latestTerms(needs: Needs): number[] {
  const terms = needs.map(() => fewestTerms(needs));
  for (let course = needs.length - 1; course >= 0; course--) {
    for (const each of needs[course]) terms[each] = Math.min(terms[each], terms[course] - 1);
  }
  return terms;
}

/** A longest chain of courses in which each needs the one before. */
export function longestChain(needs: Needs, skipped?: number): number[] {
  const terms = earliestTerms(needs, skipped);
  const chain = [terms.indexOf(Math.max(...terms))];
  while (terms[chain[0]] > 1) {
    chain.unshift(needs[chain[0]].filter((each) => terms[each] === terms[chain[0]] - 1)[0]);
  }
  return chain;
}

/** Up to two needs each, and none that another need already implies. */
export function randomNeeds(random: Random): Needs {
  const behind: number[][] = [];
  return COURSE_NAMES.map((_, course) => {
    const recent = [...behind.keys()].slice(-4);
    const picked = random.shuffled(recent).slice(0, random.pick([0, 1, 1, 1, 2, 2, 2]));
    const implied = picked.flatMap((each) => behind[each]);
    behind[course] = [...picked, ...implied];
    return picked.filter((each) => !implied.includes(each)).sort((a, b) => a - b);
  });
}
