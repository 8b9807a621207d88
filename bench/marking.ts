import { endNodeInterpreter, runInNode } from '../src/interpreter/in-node.ts';
import { markUploads } from '../src/lib/classroom/book/mark-uploads.ts';
import { writeHandIn } from '../src/lib/classroom/hand-in.ts';
import { markingWith } from '../src/lib/classroom/mark.ts';
import { learnerSeed, type Assignment } from '../src/lib/classroom/model.ts';
import { findRevision } from '../src/lib/exercise/every-revision.ts';
import { withProgram } from '../src/lib/exercise/program-tries.ts';
import type { Language } from '../src/lib/exercise/program.ts';
import { workedAnswer } from '../src/lib/exercise/replay.ts';
import { right, wrong } from '../src/lib/exercise/types.ts';
import { blankAttempt, type Attempt } from '../src/lib/progress/record.ts';
import { formatNumber } from '../src/lib/words.ts';
import { showTime } from './measure.ts';
import type { Row, Suite } from './suite.ts';

const [CUTS, CODE] = ['cutting-place-cuts', 'cutting-write-sweep'];
const [STUDENTS, LOOPERS, ATTEMPTS] = [300, 30, 3];
const ROUNDS = 4;
const MOST_TIMES_AS_LONG = 3;
const LINEAR_ALLOWANCE = 1.25;

/** Each with the mistake that the student's page records for it. */
const LOOPS: Record<Language, readonly (readonly [loop: string, mistake: string])[]> = {
  javascript: [
    ['while (i < n) { cuts = [...cuts, x]; }', 'steps'],
    ['while (i < n) { cuts.push(x); }', 'memory'],
    ['while (i < n) { x++; }', 'steps'],
    ['for (;;) { segments.sort((a, b) => a.end - b.end); }', 'steps'],
  ],
  python: [
    ['while i < n: cuts = [*cuts, x]', 'steps'],
    ['while i < n: cuts = cuts + [x]', 'steps'],
    ['while i < n: cuts.append(x)', 'memory'],
    ['while i < n: x += 1', 'steps'],
  ],
};

const AROUND: Record<Language, (loop: string, x: number) => string> = {
  javascript: (loop, x) =>
    `function fewestCuts(segments) {\n  let i = 0, n = segments.length, x = ${x}, cuts = [];\n  ${loop}\n  return cuts;\n}`,
  python: (loop, x) =>
    `def fewest_cuts(segments):\n    i, n, x, cuts = 0, len(segments), ${x}, []\n    ${loop}\n    return cuts\n`,
};

type Answer = (attempt: Attempt, student: number) => Attempt;

function programs(language: Language, loopers: number): Answer {
  const exercise = findRevision(CODE, 1);
  if (exercise?.kind !== 'code') throw new Error(`${CODE} is not a code exercise.`);
  return (attempt, student) => {
    const own = student * ATTEMPTS + attempt.round;
    const [loop, mistake] = LOOPS[language][own % LOOPS[language].length];
    const comment = `\n${language === 'python' ? '#' : '//'} ${own}\n`;
    const [source, verdict] =
      student < loopers
        ? [AROUND[language](loop, own), wrong(mistake, '')]
        : [exercise.languages[language].solution + comment, right('')];
    return { ...attempt, ...withProgram(attempt, source, verdict, { language }) };
  };
}

const moves: Answer = (attempt) => {
  const exercise = findRevision(CUTS, 1);
  if (exercise?.kind !== 'perform') throw new Error(`${CUTS} is not a perform exercise.`);
  const steps = workedAnswer(exercise, exercise.generate(attempt.seed));
  return { ...attempt, tries: steps.map(({ move }) => ({ move })) };
};

/** The processor's time, in every thread, from the file of hand-ins to the paired rows. */
async function timeClass(id: string, answer: Answer, size: number, failing = 0): Promise<number> {
  const assignment: Assignment = { id: 'bench', title: 'Cuts', note: '', due: '', exercises: [id] };
  const handIns = Array.from({ length: size }, (_, student) => {
    const name = `Pupil ${student}`;
    const attempts = Array.from({ length: id === CODE ? ATTEMPTS : 1 }, (_, round) =>
      answer(blankAttempt(learnerSeed(assignment.id, name), id, round, round), student),
    );
    const learner = { id: `p${student}`, assignment, name, seedName: name };
    return writeHandIn(learner, { [id]: { attempts } }, '2027-01-10 09:00:00');
  });
  const bytes = new TextEncoder().encode(handIns.join('\n'));

  const before = process.cpuUsage();
  const uploads = [{ name: 'class.txt', bytes }];
  const { rows } = await markUploads(assignment, uploads, markingWith(runInNode));
  const { user, system } = process.cpuUsage(before);

  const totals = rows.map(({ total }) => total?.share);
  const count = (wanted: number): number => totals.filter((total) => total === wanted).length;
  if (count(0) !== failing || count(1) !== size - failing) throw new Error('The marks are wrong.');
  return (user + system) / 1000;
}

async function linear(): Promise<Row> {
  let [small, large] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    small = Math.min(small, await timeClass(CUTS, moves, 1000));
    large = Math.min(large, await timeClass(CUTS, moves, 3000));
  }
  return {
    measure: 'Marking 3,000 students',
    result: `${showTime(large)} (${formatNumber(large / small, 1)}×)`,
    baseline: `${showTime(small)} for 1,000`,
    target: { text: 'O(n): about 3×', met: large / small <= 3 * LINEAR_ALLOWANCE },
  };
}

async function withLoops(language: Language, name: string): Promise<Row> {
  await timeClass(CODE, programs(language, 0), LOOPERS);
  const passing = await timeClass(CODE, programs(language, 0), STUDENTS);
  const looping = await timeClass(CODE, programs(language, LOOPERS), STUDENTS, LOOPERS);
  return {
    measure: `${STUDENTS} students, of whom ${LOOPERS} loop for ever in ${name}`,
    result: `${showTime(looping)} (${formatNumber(looping / passing, 1)}×)`,
    baseline: `${showTime(passing)} when all pass`,
    target: { text: `within ${MOST_TIMES_AS_LONG}×`, met: looping <= MOST_TIMES_AS_LONG * passing },
  };
}

export const suite: Suite = async () => {
  try {
    return [
      await linear(),
      await withLoops('javascript', 'JavaScript'),
      await withLoops('python', 'Python'),
    ];
  } finally {
    endNodeInterpreter();
  }
};
