import * as v from 'valibot';
import { InputError } from '../input-error.ts';
import {
  attemptEntries,
  isBlank,
  PROGRESS_VERSION,
  versionFor,
  versionsByAttempt,
  type Attempt,
  type Records,
} from '../progress/record.ts';
import { checked, listOf } from '../schema.ts';
import { replaceEach } from '../long-text.ts';
import { cleanText } from '../text.ts';
import { packToken, unpackToken } from '../token.ts';
import { countedScore } from './counted.ts';
import {
  idSchema,
  instantSchema,
  nameSchema,
  seriesSchema,
  type Learner,
  type Rules,
} from './model.ts';

const BEGIN = 'BEGIN SOLVABLE HAND-IN';
const END = 'END SOLVABLE HAND-IN';
const MAX_ATTEMPTS = 500;
const MAX_IN_A_TEXT = 30_000;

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

const handInSchema = v.object({
  assignment: idSchema,
  title: v.string(),
  learner: idSchema,
  name: nameSchema,
  seedName: nameSchema,
  date: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)),
  at: v.optional(instantSchema),
  series: v.optional(seriesSchema),
  isNamesake: v.optional(v.literal(true)),
  work: v.record(idSchema, listOf(v.object(attemptEntries), MAX_ATTEMPTS)),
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

function readBlock(block: string): HandIn {
  const what = 'This hand-in';
  const token = replaceEach(block.split(END, 1)[0], /[\s>\u200b\u00ad]|&gt;/g, () => '');
  const data = unpackToken(token, what);
  const { version } = checked(v.object({ version: v.number() }), data, what);
  if (version > PROGRESS_VERSION) throw new InputError(`${what} needs a newer Solvable.`);
  return checked(handInSchema, data, what);
}

export interface UnreadHandIn {
  /** The line above the block, which names its student. */
  readonly heading: string;
  readonly problem: string;
}

/** Finds every hand-in in a text, even when quoted in an email or wrapped in a platform's HTML. */
export function readHandIns(text: string): (HandIn | UnreadHandIn)[] {
  const untagged = replaceEach(cleanText(text), /<\/?[a-z][^<>]*>/gi, () => '\n');
  const plain = replaceEach(untagged, /(?:&nbsp;|&#160;|[^\S\n])+/g, () => ' ');
  const pieces = plain.split(BEGIN, MAX_IN_A_TEXT + 2);
  if (pieces.length > MAX_IN_A_TEXT + 1) {
    throw new InputError('This is over the limit of 30,000 hand-ins in one file.');
  }
  if (pieces.length === 1)
    throw new InputError(`There is no hand-in here. One begins with “${BEGIN}”.`);
  return pieces.slice(1).map((block, index) => {
    try {
      return readBlock(block);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const heading = pieces[index].split(END).at(-1)?.trim().split('\n').at(-1) ?? '';
      return { heading: heading.slice(0, 80), problem: error.message };
    }
  });
}
