import type { RunProgram } from '../exercise/program.ts';
import { revisionOf } from '../exercise/revision.ts';
import { seedOfRound } from '../progress/record.ts';
import { formatNumber, list, quote } from '../words.ts';
import { startedUnder } from './book/row-words.ts';
import { daysLate, LATE_FLAG } from './deadline.ts';
import { itemOf } from './items.ts';
import { guardPython, loadPython, needsPython } from './load-python.ts';
import type { MarkedExercise } from './mark-exercise.ts';
import { markItem } from './mark-item.ts';
import { MAX_ATTEMPTS, type HandInLabel, type StudentWork } from './merge-hand-ins.ts';
import { learnerSeed, nameKey, questionsKey, revisionIn, type Assignment } from './model.ts';
import { resultOf, totalOf, type ItemResult } from './total.ts';

export interface MarkedStudent {
  readonly name: string;
  readonly date: string;
  /** The same moment in milliseconds, if the hand-in has it. */
  readonly at?: number;
  /** For `totalOf`, in the assignment's order. */
  readonly results: readonly ItemResult[];
  /** The share earned, with no adjustments. Undefined while an item is not marked. */
  readonly total: number | undefined;
  readonly flags: readonly string[];
  /** By item, those of `flags` that a mark given by hand makes untrue. */
  readonly itemFlags: Readonly<Record<string, string>>;
  /** In the assignment's order. */
  readonly exercises: readonly MarkedExercise[];
}

export interface Marking {
  readonly progress: number;
  /** True while `progress` is that of Python's download, before any student is marked. */
  readonly isLoadingPython?: true;
}

const NAMED_SHARERS = 5;

const labelsOf = (student: StudentWork): HandInLabel[] => [student, ...(student.earlier ?? [])];

/** For each student, a few of the others who have the same questions. */
function sharersIn(all: readonly StudentWork[]): (student: StudentWork) => string[] {
  const byQuestions = new Map<string, Set<StudentWork>>();
  for (const student of all) {
    for (const key of labelsOf(student).map(questionsKey)) {
      const group = byQuestions.get(key) ?? new Set();
      if (group.size <= NAMED_SHARERS) byQuestions.set(key, group.add(student));
    }
  }
  return (student) => {
    const groups = labelsOf(student).map((label) => byQuestions.get(questionsKey(label)) ?? []);
    const others = new Set(groups.flatMap((group) => [...group]));
    others.delete(student);
    return [...others].slice(0, NAMED_SHARERS).map(({ name }) => name);
  };
}

function flagsOf(assignment: Assignment, handIn: StudentWork, sharers: string[]): string[] {
  return [
    ...labelsOf(handIn).map(
      ({ seedName }) => nameKey(handIn.name) !== nameKey(seedName) && startedUnder(seedName),
    ),
    sharers.length > 0 && `Same questions as ${list(sharers)}`,
    (assignment.firstAttempt ?? assignment.noSeenAnswers) === true &&
      labelsOf(handIn).some(({ isNamesake }) => isNamesake) &&
      'Started where this name had started before',
    daysLate(assignment, handIn) > 0 && LATE_FLAG,
  ].filter((flag) => flag !== false);
}

/** The program with no verdict that matters most, if one could change what the marks say. */
function undecidedProgram({ notMarked, written, attempts }: MarkedExercise): string | undefined {
  if (notMarked.best) return 'the program';
  if (notMarked.first) return 'the first attempt’s program';
  const programs = attempts.flatMap((attempt) => attempt.programs ?? []);
  const mayBeTyped = programs.some(({ obstacle, arranged }) => obstacle && !arranged);
  return written?.way === 'arranged' && mayBeTyped ? 'a typed program' : undefined;
}

function notMarkedFlag(marked: MarkedExercise, title: string): string | undefined {
  if (marked.answer) return `Not marked yet: the written answer to ${quote(title)}`;
  const what = undecidedProgram(marked);
  if (!what) return undefined;
  return marked.obstacle === 'no-python'
    ? `Not marked: ${what} for ${quote(title)} needs Python, which did not load`
    : `Not marked: ${what} for ${quote(title)} ran too long`;
}

async function markStudent(
  assignment: Assignment,
  handIn: StudentWork,
  sharers: string[],
  run: RunProgram,
): Promise<MarkedStudent> {
  const seeds = labelsOf(handIn).map(({ seedName }) => learnerSeed(assignment.id, seedName));
  const flags = new Set(flagsOf(assignment, handIn, sharers));
  const exercises = [];
  const itemFlags: Record<string, string> = {};
  for (const id of assignment.exercises) {
    const revision = revisionIn(assignment, id);
    const item = itemOf(assignment, id);
    const handed = (handIn.work[id] ?? []).slice(0, MAX_ATTEMPTS);
    if (handIn.work[id]?.length > MAX_ATTEMPTS)
      flags.add(`Only the first ${formatNumber(MAX_ATTEMPTS)} attempts at an exercise were marked`);
    const own = handed.filter((attempt) =>
      seeds.some((seed) => attempt.seed === seedOfRound(seed, id, attempt.round)),
    );
    if (own.length < handed.length) flags.add('Answers to someone else’s questions were left out');
    const asSet = own.filter((attempt) => revisionOf(attempt) === revision);
    if (asSet.length < own.length)
      flags.add('Answers to another revision of an exercise were left out');
    const marked = await markItem(item, asSet, run);
    const flag = notMarkedFlag(marked, item.title);
    if (flag) flags.add((itemFlags[id] = flag));
    exercises.push(marked);
  }
  const results = exercises.map((marked): ItemResult =>
    marked.answer ? { score: 0, isPending: true } : resultOf(assignment, marked),
  );
  const { share, isPending } = totalOf(assignment, results, handIn);
  const { name, date, at } = handIn;
  const total = isPending ? undefined : share;
  return { name, date, at, results, total, flags: [...flags], itemFlags, exercises };
}

/** Reports its progress after each student, and returns the students in the order given. */
export async function* markStudents(
  assignment: Assignment,
  work: readonly StudentWork[],
  run: RunProgram,
): AsyncGenerator<Marking, MarkedStudent[], void> {
  let hasPython = false;
  if (needsPython(assignment, work)) {
    const loading = loadPython(run);
    let next = await loading.next();
    for (; !next.done; next = await loading.next())
      yield { progress: next.value, isLoadingPython: true };
    hasPython = next.value;
  }
  const guarded = guardPython(run, hasPython);
  const sharersOf = sharersIn(work);
  const students: MarkedStudent[] = [];
  for (const student of work) {
    yield { progress: students.length / work.length };
    students.push(await markStudent(assignment, student, sharersOf(student), guarded));
  }
  return students;
}

/** `markStudents`, run to its end. */
export const markingWith =
  (run: RunProgram, onprogress?: (marking: Marking) => void) =>
  async (assignment: Assignment, work: readonly StudentWork[]): Promise<MarkedStudent[]> => {
    const marking = markStudents(assignment, work, run);
    let next = await marking.next();
    for (; !next.done; next = await marking.next()) onprogress?.(next.value);
    return next.value;
  };
