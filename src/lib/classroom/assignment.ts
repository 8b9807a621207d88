import * as v from 'valibot';
import { hashText } from '../hash.ts';
import { InputError } from '../input-error.ts';
import { checked } from '../schema.ts';
import { cleanText } from '../text.ts';
import { packToken, unpackToken } from '../token.ts';
import { assignmentSchema, type Assignment } from './model.ts';

const VERSION = 1;
const CODE_LENGTH = 4;

/** Four characters that stand for an exercise, to keep a link short. A test holds them distinct. */
export const exerciseCode = (id: string): string =>
  hashText(id).toString(36).padStart(CODE_LENGTH, '0').slice(-CODE_LENGTH);

export function assignmentToken({ id, title, note, due, exercises }: Assignment): string {
  return packToken([VERSION, id, title, note, due, exercises.map(exerciseCode).join('')]);
}

export const assignmentPath = (assignment: Assignment, page = '/assignment/'): string =>
  `${page}#a=${assignmentToken(assignment)}`;

/** Takes the whole link, as pasted with words or line breaks around it, or its token alone. */
export function readAssignmentLink(link: string, knownIds: Iterable<string>): Assignment {
  const what = 'This assignment link';
  const text = cleanText(link).replace(/\s+/g, '');
  const token = /(?:#|%23)a(?:=|%3D)(.*)/i.exec(text)?.[1] ?? text;
  if (token === text && !/^\d+\./.test(text) && !text.includes('/assignment')) {
    throw new InputError('This is not an assignment link. One has “/assignment/#a=” in it.');
  }
  const data = unpackToken(token, what);
  if (Array.isArray(data) && data[0] > VERSION)
    throw new InputError(`${what} needs a newer Solvable.`);
  const string = v.string();
  const shape = v.tuple([v.literal(VERSION), string, string, string, string, string]);
  const [, id, title, note, due, codes] = checked(shape, data, what);

  const idsByCode = new Map([...knownIds].map((known) => [exerciseCode(known), known]));
  const exercises = [...new Set(codes.match(new RegExp(`.{1,${CODE_LENGTH}}`, 'g')))].map(
    (code) => {
      const exercise = idsByCode.get(code);
      if (!exercise) throw new InputError(`${what} has an exercise that needs a newer Solvable.`);
      return exercise;
    },
  );
  return checked(assignmentSchema, { id, title, note, due, exercises }, what);
}
