import { writeHandIn } from '../../src/lib/classroom/hand-in.ts';
import { learnerSeed, revisionIn } from '../../src/lib/classroom/model.ts';
import { findRevision } from '../../src/lib/exercise/every-revision.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { revisionField } from '../../src/lib/exercise/revision.ts';
import { blankAttempt } from '../../src/lib/progress/record.ts';

export function modelTries(id, seed, revision = 1) {
  const exercise = findRevision(id, revision);
  if (exercise.kind === 'code') return [{ move: exercise.languages.javascript.solution }];
  const instance = exercise.generate(seed);
  if (exercise.kind === 'break') return [{ move: exercise.modelBuild(instance) }];
  return workedAnswer(exercise, instance).map(({ move }) => ({ move }));
}

/** A student who answers every exercise once, by default without a mistake. */
export function student(
  assignment,
  name,
  { seedName = name, id = 'a1', triesFor = modelTries } = {},
) {
  const entries = assignment.exercises.map((exercise) => {
    const attempt = blankAttempt(
      learnerSeed(assignment.id, seedName),
      exercise,
      0,
      1_800_000_000_000,
    );
    const revision = revisionIn(assignment, exercise);
    return [
      exercise,
      {
        attempts: [
          {
            ...attempt,
            ...revisionField(revision),
            tries: triesFor(exercise, attempt.seed, revision),
            score: 1,
            finished: true,
          },
        ],
      },
    ];
  });
  const learner = { id, assignment, name, seedName };
  const records = Object.fromEntries(entries);
  return {
    learner,
    records,
    handIn: (date = '2027-01-10 09:00:00') => writeHandIn(learner, records, date),
  };
}

/** The marks without the columns that come after those of the sample `marks-v1.csv`. */
export const releasedColumns = (csv) => csv.replace(/^((?:[^,\r]*,){12}[^,\r]*).*/gm, '$1');
