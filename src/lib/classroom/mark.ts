import type { RunProgram } from '../exercise/program.ts';
import { revisionOf } from '../exercise/revision.ts';
import { meanScore, seedOfRound } from '../progress/record.ts';
import { list, quote } from '../words.ts';
import { gatherHandIns, type Problem, type Upload } from './gather.ts';
import type { HandIn } from './hand-in.ts';
import { itemOf } from './items.ts';
import { guardPython, loadPython, needsPython } from './load-python.ts';
import type { MarkedExercise } from './mark-exercise.ts';
import { markItem } from './mark-item.ts';
import { learnerSeed, nameKey, revisionIn, type Assignment } from './model.ts';

export interface MarkedStudent {
  readonly name: string;
  readonly date: string;
  /** Undefined if an exercise could not be marked. A flag then says so. */
  readonly total: number | undefined;
  readonly flags: readonly string[];
  /** In the assignment's order. */
  readonly exercises: readonly MarkedExercise[];
}

export interface Marks {
  readonly students: readonly MarkedStudent[];
  readonly problems: readonly Problem[];
}

export interface Marking {
  readonly progress: number;
  /** True while `progress` is that of Python's download, before any student is marked. */
  readonly isLoadingPython?: true;
  readonly marks?: Marks;
}

function flagsOf(assignment: Assignment, handIn: HandIn, all: readonly HandIn[]): string[] {
  const seedKey = nameKey(handIn.seedName);
  const sharers = all.filter((other) => other !== handIn && nameKey(other.seedName) === seedKey);
  return [
    nameKey(handIn.name) !== seedKey && `Started under the name ${quote(handIn.seedName)}`,
    sharers.length > 0 && `Same questions as ${list(sharers.slice(0, 5).map(({ name }) => name))}`,
    assignment.due !== '' && handIn.date.slice(0, 10) > assignment.due && 'Late',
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
  handIn: HandIn,
  all: readonly HandIn[],
  run: RunProgram,
): Promise<MarkedStudent> {
  const seed = learnerSeed(assignment.id, handIn.seedName);
  const flags = new Set(flagsOf(assignment, handIn, all));
  const exercises = [];
  for (const id of assignment.exercises) {
    const revision = revisionIn(assignment, id);
    const item = itemOf(assignment, id);
    const handed = handIn.work[id] ?? [];
    const own = handed.filter((attempt) => attempt.seed === seedOfRound(seed, id, attempt.round));
    if (own.length < handed.length) flags.add('Answers to someone else’s questions were left out');
    const asSet = own.filter((attempt) => revisionOf(attempt) === revision);
    if (asSet.length < own.length)
      flags.add('Answers to another revision of an exercise were left out');
    const marked = await markItem(item, asSet, run);
    const flag = notMarkedFlag(marked, item.title);
    if (flag) flags.add(flag);
    exercises.push(marked);
  }
  const isWhole = exercises.every(({ notMarked }) => !notMarked.best);
  const total = isWhole ? meanScore(exercises.map(({ summary }) => summary)) : undefined;
  return { name: handIn.name, date: handIn.date, total, flags: [...flags], exercises };
}

/** Reports its progress after each student; the marks come with the last result. */
export async function* markClass(
  assignment: Assignment,
  uploads: readonly Upload[],
  run: RunProgram,
): AsyncGenerator<Marking, Marking & { readonly marks: Marks }, void> {
  const { handIns, problems } = gatherHandIns(assignment, uploads);
  const { compare } = new Intl.Collator('en');
  handIns.sort((a, b) => compare(a.name, b.name) || compare(a.learner, b.learner));
  let hasPython = false;
  if (needsPython(assignment, handIns)) {
    const loading = loadPython(run);
    let next = await loading.next();
    for (; !next.done; next = await loading.next())
      yield { progress: next.value, isLoadingPython: true };
    hasPython = next.value;
  }
  const guarded = guardPython(run, hasPython);
  const students: MarkedStudent[] = [];
  for (const handIn of handIns) {
    yield { progress: students.length / handIns.length };
    students.push(await markStudent(assignment, handIn, handIns, guarded));
  }
  return { progress: 1, marks: { students, problems } };
}
