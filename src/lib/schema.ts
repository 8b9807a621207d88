import * as v from 'valibot';
import { InputError } from './input-error.ts';

/** Checks data from a link, from storage or from a hand-in. */
export type Schema<T> = v.GenericSchema<unknown, T>;

export function wholeNumber(min: number, max: number): Schema<number> {
  return v.custom<number>((n) => Number.isInteger(n) && Number(n) >= min && Number(n) <= max);
}

export function listOf<T>(item: Schema<T>, maxLength: number): Schema<T[]> {
  return v.pipe(v.array(item), v.maxLength(maxLength));
}

export const textOf = (max: number): Schema<string> => v.pipe(v.string(), v.maxLength(max));

export const seedSchema: Schema<number> = wholeNumber(0, 0xffffffff);

/** `what` starts the message: "This link". */
export function checked<T>(schema: Schema<T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new InputError(`${what} is damaged${path ? ` at “${path}”` : ''}.`);
}
