import { revisionOf, type Revised, type Revisions } from '../exercise/revision.ts';
import { hashText } from '../hash.ts';
import { InputError } from '../input-error.ts';
import { revisionsOf } from './model.ts';

const ENDING = /@([0-9a-z]{5})$/i;

function codeOf(revisions: Revisions): string {
  const text = JSON.stringify(Object.entries(revisions).sort(([a], [b]) => (a < b ? -1 : 1)));
  return hashText(text).toString(36).padStart(5, '0').slice(-5);
}

/** The set with an ending that stands for the latest revisions of a chapter's exercises. */
export function latestSet(set: string, exercises: readonly Revised[]): string {
  const { revisions } = revisionsOf(exercises);
  return set.replace(ENDING, '') + (revisions ? `@${codeOf(revisions)}` : '');
}

function* combinations([first, ...rest]: readonly Revised[]): Generator<Revised[]> {
  if (!first) return yield [];
  for (const others of combinations(rest)) {
    for (let revision = revisionOf(first); revision > 0; revision--)
      yield [{ id: first.id, revision }, ...others];
  }
}

/**
 * The revisions that a set was made with: the first ones if it has no ending. A list of them would
 * be too long to type from paper, so the ending is a hash, and each combination is tried against it.
 */
export function revisionsOfSet(set: string, exercises: readonly Revised[]): Revisions {
  const code = ENDING.exec(set)?.[1].toLowerCase();
  if (!code) return {};
  for (const combination of combinations(exercises.filter((each) => revisionOf(each) > 1))) {
    const { revisions = {} } = revisionsOf(combination);
    if (codeOf(revisions) === code) return revisions;
  }
  throw new InputError(
    `This chapter has no set that ends in “@${code}”. Check the chapter and the ending. If both are right, the set needs a newer Solvable.`,
  );
}
