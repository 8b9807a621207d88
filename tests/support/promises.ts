import * as v from 'valibot';
import { findRevision } from '../../src/lib/exercise/every-revision.ts';
import { judgeBuild, workedAnswer } from '../../src/lib/exercise/replay.ts';
import { hashText } from '../../src/lib/hash.ts';

const SEEDS = [1, 2, 3];
const SMALL_NUMBERS = [...Array(32).keys()];

const generatedBy = (exercise) =>
  SEEDS.map((seed) => (exercise.kind === 'code' ? exercise.cases(seed) : exercise.generate(seed)));

/** A number that changes if any of the first instances of an exercise's first revision does. */
export const fingerprint = (id) => hashText(JSON.stringify(generatedBy(findRevision(id, 1))));

/** The buttons and model moves, and which of many moves are right. It holds none of the words. */
function markingOf(exercise, instances) {
  if (exercise.kind === 'break') {
    const builds = instances.flatMap((each) => [exercise.start(each), exercise.modelBuild(each)]);
    return instances.map((each) => builds.map((build) => judgeBuild(exercise, each, build).right));
  }
  const answers = instances.map((instance) => workedAnswer(exercise, instance));
  const probes = [...answers.flat().map(({ move }) => move), ...SMALL_NUMBERS];
  return instances.map((instance, at) =>
    answers[at].map(({ done, move }) => {
      const choices = exercise.choices?.(instance, done) ?? [];
      const moves = [...choices, ...probes].filter((each) => v.is(exercise.move, each));
      return [move, choices, moves.filter((each) => exercise.judge(instance, done, each).right)];
    }),
  );
}

/** A number that changes if one revision's first instances do, or the way that they are marked. */
export function revisionFingerprint(exercise) {
  const instances = generatedBy(exercise);
  return hashText(JSON.stringify([instances, markingOf(exercise, instances)]));
}
