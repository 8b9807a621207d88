import * as v from 'valibot';
import { revisionOf, revisionSchema, type Revised } from '../exercise/revision.ts';
import { hashText } from '../hash.ts';
import { InputError } from '../input-error.ts';
import { checked } from '../schema.ts';
import { cleanText } from '../text.ts';
import { packToken, unpackToken } from '../token.ts';
import {
  assignmentSchema,
  pointsFor,
  pointsSchema,
  ruleEntries,
  revisionIn,
  revisionsOf,
  type Assignment,
} from './model.ts';
import { questionIn, questionsSchema } from './questions/question.ts';

const VERSION = 2;
const CODE_LENGTH = 4;
/** Stands for the next of the link's own questions. No exercise's code has this character. */
const OWN_CODE = '____';

/** What version 2 adds. A release refuses a name that it does not know, so more need no new version. */
const OPTIONS = {
  revisions: v.optional(v.array(revisionSchema)),
  points: v.optional(v.array(pointsSchema)),
  questions: v.optional(questionsSchema),
  ...ruleEntries,
};

const string = v.string();
const linkSchema = v.tuple([
  v.picklist([1, VERSION]),
  string,
  string,
  string,
  string,
  string,
  v.optional(v.looseObject(OPTIONS)),
]);

/** Four characters that stand for an exercise, to keep a link short. A test holds them distinct. */
export const exerciseCode = (id: string): string =>
  hashText(id).toString(36).padStart(CODE_LENGTH, '0').slice(-CODE_LENGTH);

/** Always in one order, so that an assignment has one link. */
const rulesIn = (source: object): object =>
  Object.fromEntries(
    Object.keys(ruleEntries)
      .map((name) => [name, (source as Record<string, unknown>)[name]])
      .filter(([, value]) => value !== undefined),
  );

/** With no options it is version 1, so an old assignment's link stays the same text. */
export function assignmentToken(assignment: Assignment): string {
  const { id, title, note, due, exercises, revisions } = assignment;
  const codes = exercises.map((each) =>
    questionIn(assignment, each) ? OWN_CODE : exerciseCode(each),
  );
  const fields = [id, title, note, due, codes.join('')];
  const questions = exercises.flatMap((each) => questionIn(assignment, each) ?? []);
  const options = {
    ...(revisions && { revisions: exercises.map((each) => revisionIn(assignment, each)) }),
    ...(assignment.points && { points: exercises.map((each) => pointsFor(assignment, each)) }),
    ...rulesIn(assignment),
    ...(questions.length > 0 && { questions }),
  };
  return packToken(
    Object.keys(options).length > 0 ? [VERSION, ...fields, options] : [1, ...fields],
  );
}

export const assignmentPath = (assignment: Assignment, page = '/assignment/'): string =>
  `${page}#a=${assignmentToken(assignment)}`;

/** Takes the whole link, as pasted with words or line breaks around it, or its token alone. */
export function readAssignmentLink(link: string, known: Iterable<Revised>): Assignment {
  const what = 'This assignment link';
  const text = cleanText(link).replace(/\s+/g, '');
  const token = /(?:#|%23)a(?:=|%3D)(.*)/i.exec(text)?.[1] ?? text;
  if (token === text && !/^\d+\./.test(text) && !text.includes('/assignment')) {
    throw new InputError('This is not an assignment link. One has “/assignment/#a=” in it.');
  }
  const data = unpackToken(token, what);
  const needsNewer = new InputError(`${what} needs a newer Solvable.`);
  if (Array.isArray(data) && data[0] > VERSION) throw needsNewer;
  const [, id, title, note, due, codes, options = {}] = checked(linkSchema, data, what);
  if (Object.keys(options).some((name) => !Object.hasOwn(OPTIONS, name))) throw needsNewer;

  const byCode = new Map([...known].map((exercise) => [exerciseCode(exercise.id), exercise]));
  const { questions } = options;
  const unplaced = [...(questions ?? [])];
  const set = (codes.match(new RegExp(`.{1,${CODE_LENGTH}}`, 'g')) ?? []).map((code, at) => {
    const question = code === OWN_CODE && unplaced.shift();
    if (question) return { id: question.id };
    const [exercise, revision] = [byCode.get(code), options.revisions?.[at] ?? 1];
    if (!exercise || revision > revisionOf(exercise))
      throw new InputError(`${what} has an exercise that needs a newer Solvable.`);
    return { id: exercise.id, revision };
  });
  if (unplaced.length > 0) throw new InputError(`${what} is damaged at “questions”.`);
  if (questions?.some(({ on }) => on && !byCode.has(exerciseCode(on.exercise)))) throw needsNewer;
  const exercises = [...new Set(set.map((exercise) => exercise.id))];
  const points = options.points && {
    points: Object.fromEntries(set.map((item, at) => [item.id, options.points?.[at] ?? 1])),
  };
  return checked(
    assignmentSchema,
    {
      id,
      title,
      note,
      due,
      exercises,
      ...revisionsOf(set),
      ...points,
      ...rulesIn(options),
      ...(questions && { questions }),
    },
    what,
  );
}
