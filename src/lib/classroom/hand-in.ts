import * as v from 'valibot';
import { explain, InputError } from '../input-error.ts';
import {
  attemptEntries,
  isBlank,
  PROGRESS_VERSION,
  versionFor,
  versionsByAttempt,
  type Attempt,
  type Records,
} from '../progress/record.ts';
import { checked } from '../schema.ts';
import { packToken, unpackToken } from '../token.ts';
import { countedScore } from './counted.ts';
import { BEGIN, END, findBlocks, type Block } from './hand-in-blocks.ts';
import { ownerOf, type Owner } from './hand-in-owner.ts';
import {
  idSchema,
  instantSchema,
  nameSchema,
  seriesSchema,
  type Learner,
  type Rules,
} from './model.ts';

export type HandedAttempt = Omit<Attempt, 'score' | 'finished' | 'runs'>;

export interface HandIn {
  readonly assignment: string;
  readonly title: string;
  readonly learner: string;
  readonly name: string;
  readonly seedName: string;
  /** By the student's clock: `2027-01-31 16:05:09`. */
  readonly date: string;
  /** The same moment in milliseconds. Earlier releases did not write it. */
  readonly at?: number;
  /** The learner's. It differs between two students of one name, and between two devices. */
  readonly series?: number;
  readonly isNamesake?: true;
  readonly work: Readonly<Record<string, readonly HandedAttempt[]>>;
}

export const handInSchema = v.object({
  assignment: idSchema,
  title: v.string(),
  learner: idSchema,
  name: nameSchema,
  seedName: nameSchema,
  date: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)),
  at: v.optional(instantSchema),
  series: v.optional(seriesSchema),
  isNamesake: v.optional(v.literal(true)),
  work: v.record(idSchema, v.array(v.object(attemptEntries))),
});

/** Of one attempt's versions, the one that got furthest, and any that scored more than that. */
function leadingVersions(rules: Rules, versions: readonly Attempt[]): Attempt[] {
  const furthest = versions[versions.length - 1];
  const counted = (version: Attempt): number => countedScore(rules, { attempts: [version] });
  return versions.filter(
    (version) =>
      version === furthest ||
      version.score > furthest.score ||
      counted(version) > counted(furthest),
  );
}

export function writeHandIn(learner: Learner, records: Records, date: string, at?: number): string {
  const { id, assignment, name, seedName, series, isNamesake } = learner;
  const work = assignment.exercises.map((exercise) => [
    exercise,
    versionsByAttempt(records[exercise]?.attempts ?? [])
      .flatMap((versions) => leadingVersions(assignment, versions))
      .filter((attempt) => !isBlank(attempt))
      .map(({ score, finished, runs, ...moves }) => moves),
  ]);
  const { title } = assignment;
  const handIn: HandIn = {
    assignment: assignment.id,
    title,
    learner: id,
    name,
    seedName,
    date,
    at,
    series,
    isNamesake,
    work: Object.fromEntries(work),
  };
  const lines =
    packToken({ version: versionFor(Object.values(records)), ...handIn }).match(/.{1,64}/g) ?? [];
  return [`${name}: ${title}`, BEGIN, ...lines, END, ''].join('\n');
}

function readToken(token: string): HandIn {
  const what = 'This hand-in';
  const data = unpackToken(token, what);
  const { version } = checked(v.object({ version: v.number() }), data, what);
  if (version > PROGRESS_VERSION) throw new InputError(`${what} needs a newer Solvable.`);
  return checked(handInSchema, data, what);
}

export interface UnreadHandIn extends Owner {
  /** The line above the block, which names its student. */
  readonly heading: string;
  readonly problem: string;
}

export function readBlock({ heading, tokens }: Block): HandIn | UnreadHandIn {
  let problem = '';
  for (const token of tokens) {
    try {
      return readToken(token);
    } catch (error) {
      problem = explain(error);
    }
  }
  return { heading, problem, ...ownerOf(heading, tokens[0]) };
}

export const NO_HAND_IN = `There is no hand-in here. One begins with “${BEGIN}”.`;

export function readHandIns(text: string): (HandIn | UnreadHandIn)[] {
  const blocks = findBlocks(text);
  if (blocks.length === 0) throw new InputError(NO_HAND_IN);
  return blocks.map(readBlock);
}
