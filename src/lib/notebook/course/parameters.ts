import { InputError } from '../../input-error.ts';
import { formatNumber, list } from '../../words.ts';
import { OUTPUT_LIMITS } from '../outputs.ts';
import type { CallContext, LearnerFunction } from './types.ts';
import { isRecord } from '../is-record.ts';

export interface Parameter<T> {
  /** Completes "… must be". */
  readonly expected: string;
  /** Undefined if the value will not do. It may throw an `InputError` that says more. */
  read(value: unknown, context: CallContext): T | undefined;
  /** Makes it optional. */
  readonly otherwise?: (context: CallContext) => T;
  /**
   * Whether a last object in its place is its value, and not a set of named arguments.
   * `couldBeNames` is true if the call would be whole with the object read that way.
   */
  takesObject?(object: Record<string, unknown>, couldBeNames: boolean): boolean;
}

export const isNumber = (value: unknown): value is number => Number.isFinite(value);

export const isLearnerFunction = (value: unknown): value is LearnerFunction =>
  isRecord(value) && typeof value.$function === 'number';

export function parameter<T>(expected: string, accepts: (value: unknown) => boolean): Parameter<T> {
  return { expected, read: (value) => (accepts(value) ? (value as T) : undefined) };
}

export function optional<T>(required: Parameter<T>): Parameter<T | undefined>;
export function optional<T>(required: Parameter<T>, usual: T): Parameter<T>;
export function optional<T>(required: Parameter<T>, usual?: T): Parameter<T | undefined> {
  return { ...required, otherwise: () => usual };
}

export const whole = (min: number, max: number): Parameter<number> =>
  parameter(
    `a whole number from ${formatNumber(min)} to ${formatNumber(max)}`,
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  );

export const oneOf = <const T extends string>(names: readonly T[]): Parameter<T> =>
  parameter(
    list(
      names.map((name) => `"${name}"`),
      'or',
    ),
    (value) => names.includes(value as T),
  );

/** Gives the thing that has the name. */
export function named<T>(things: Readonly<Record<string, T>>): Parameter<T> {
  const { expected } = oneOf(Object.keys(things));
  return {
    expected,
    read: (name) =>
      typeof name === 'string' && Object.hasOwn(things, name) ? things[name] : undefined,
  };
}

/** `things` is a plural, such as "segments". */
export function listOf<T>(item: Parameter<T>, things: string, most: number): Parameter<T[]> {
  return {
    expected: `a list of ${things}`,
    read(value, context) {
      if (!Array.isArray(value)) return undefined;
      if (value.length > most) {
        throw new InputError(
          `The limit is ${formatNumber(most)} ${things}, and this list has ${formatNumber(value.length)}.`,
        );
      }
      return value.map((each, index) => {
        const read = item.read(each, context);
        if (read !== undefined) return read;
        throw new WrongValue(each, `In the list of ${things}, the item at index ${index}`, item);
      });
    },
  };
}

/** Its sentence is written by the caller, which knows how the language spells a value. */
export class WrongValue extends Error {
  readonly value: unknown;

  constructor(value: unknown, subject: string, { expected }: { expected: string }) {
    super(`${subject} must be ${expected}`);
    this.value = value;
  }
}

export const anyNumber: Parameter<number> = parameter('a number', isNumber);
export const integer: Parameter<number> = parameter('a whole number', Number.isSafeInteger);
export const text: Parameter<string> = parameter('text', (value) => typeof value === 'string');
export const flag: Parameter<boolean> = parameter(
  'true or false',
  (value) => typeof value === 'boolean',
);

export const label: Parameter<string> = parameter(
  `text of 1 to ${OUTPUT_LIMITS.labelLength} characters`,
  (value) => typeof value === 'string' && value !== '' && value.length <= OUTPUT_LIMITS.labelLength,
);

export const seed: Parameter<number> = { ...anyNumber, otherwise: (context) => context.seed };

export const learnerFunction: Parameter<LearnerFunction> = parameter(
  'a function: its name, with no brackets after it',
  isLearnerFunction,
);

/** For a parameter whose value may be an object. */
export const unlessNames = (_: unknown, couldBeNames: boolean): boolean => !couldBeNames;
