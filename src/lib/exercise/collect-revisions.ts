import { collectExercises } from './collect-exercises.ts';
import { revisionOf } from './revision.ts';
import type { Exercise } from './types.ts';

/** `…/cutting/exercises/earlier/what-melts-1.ts` → `cutting-what-melts-1`. */
export const nameOfEarlierFile = (path: string): string =>
  path.replace(/^.*\/([^/]+)\/exercises\/earlier\/(.*)\.ts$/, '$1-$2');

export const onlyExerciseIn = (path: string, module: object): Exercise =>
  [...collectExercises({ [path]: module }).values()][0];

/** Each exercise's revisions in order. `files` maps the path of each earlier one to its module. */
export function collectRevisions(
  latest: ReadonlyMap<string, Exercise>,
  files: Readonly<Record<string, object>>,
): Map<string, Exercise[]> {
  const earlier = new Map<string, Exercise>();
  for (const [path, module] of Object.entries(files)) {
    const exercise = onlyExerciseIn(path, module);
    const [name, revision] = [nameOfEarlierFile(path), revisionOf(exercise)];
    const current = latest.get(exercise.id);
    if (name !== `${exercise.id}-${revision}`) {
      throw new Error(`${path} is misnamed: it holds revision ${revision} of ${exercise.id}.`);
    }
    if (!current || revisionOf(current) <= revision) {
      throw new Error(`${path} needs a later definition, with “revision: ${revision + 1}”.`);
    }
    if (current.kind === 'code' || exercise.kind === 'code') {
      throw new Error(`${path}: a code exercise has no revisions. Give it addedCases.`);
    }
    if ((current.kind === 'break') !== (exercise.kind === 'break')) {
      throw new Error(`${path}: a revision cannot change to or from “break”. Use a new id.`);
    }
    earlier.set(name, exercise);
  }
  const revisionsOf = (current: Exercise): Exercise[] =>
    Array.from({ length: revisionOf(current) }, (_, at) => {
      const found =
        at + 1 === revisionOf(current) ? current : earlier.get(`${current.id}-${at + 1}`);
      if (!found)
        throw new Error(`Revision ${at + 1} of ${current.id} is not in exercises/earlier/.`);
      return found;
    });
  return new Map([...latest].map(([id, current]) => [id, revisionsOf(current)]));
}
