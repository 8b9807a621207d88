import { endNodeInterpreter, runInNode } from '../src/interpreter/in-node.ts';
import { catalogue } from '../src/lib/exercise/catalogue.ts';
import { gradeProgram } from '../src/lib/exercise/grade-program.ts';
import type { Language } from '../src/lib/exercise/program.ts';
import type { CodeExercise } from '../src/lib/exercise/types.ts';
import { formatNumber } from '../src/lib/words.ts';
import { showTime } from './measure.ts';
import type { Row, Suite } from './suite.ts';

const ROUNDS = 21;
const PROGRAMS = 100;
const MOST_TIMES_AS_LONG = 3;

const exercises = [...catalogue.values()].filter((exercise) => exercise.kind === 'code');
const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1];
let starts = 0;

async function timeMarking(
  exercise: CodeExercise<unknown>,
  language: Language,
  seed: number,
  firstLine = '',
): Promise<number> {
  const source = firstLine + exercise.languages[language].solution;
  const onloading = (share: number): void => void (share === 1 && starts++);
  const start = performance.now();
  const { verdict } = await gradeProgram(exercise, seed, source, (job) =>
    runInNode({ ...job, language }, { onloading }),
  );
  if (!verdict.right) throw new Error(`${exercise.id} in ${language}: ${verdict.message}`);
  return performance.now() - start;
}

async function beside(exercise: CodeExercise<unknown>, firstLine = ''): Promise<[number, number]> {
  const python: number[] = [];
  const javaScript: number[] = [];
  for (let seed = 0; seed < ROUNDS; seed++) {
    python.push(await timeMarking(exercise, 'python', seed, firstLine));
    javaScript.push(await timeMarking(exercise, 'javascript', seed));
  }
  return [median(python), median(javaScript)];
}

const compared = (measure: string, [python, javaScript]: [number, number]): Row => ({
  measure,
  result: `${showTime(python)} (${formatNumber(python / javaScript, 1)}×)`,
  baseline: `${showTime(javaScript)} in JavaScript`,
});

export const suite: Suite = async () => {
  try {
    const first = await timeMarking(exercises[0], 'python', 0);
    let rest = 0;
    for (let seed = 1; seed < PROGRAMS; seed++) {
      rest += await timeMarking(exercises[seed % exercises.length], 'python', seed);
    }
    const rows: Row[] = [
      {
        measure: `Marking ${PROGRAMS} Python programs, with the start`,
        result: showTime(first + rest),
        baseline: `${showTime(first)} for the start and one program`,
        target: { text: 'one start', met: starts === 1 },
      },
    ];
    for (const exercise of exercises) {
      const times = await beside(exercise);
      const met = times[0] <= MOST_TIMES_AS_LONG * times[1];
      const target = { text: `within ${MOST_TIMES_AS_LONG}×`, met };
      rows.push({ ...compared(`Marking ${exercise.id} in Python`, times), target });
    }
    const heavy = await beside(exercises[0], 'import dataclasses\n');
    return [...rows, compared(`${exercises[0].id}, also importing dataclasses`, heavy)];
  } finally {
    endNodeInterpreter();
  }
};
