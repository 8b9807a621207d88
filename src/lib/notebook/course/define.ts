import { nameIn } from '../../exercise/language.ts';
import type { Language } from '../../exercise/program.ts';
import { quoteValue } from '../../exercise/spell.ts';
import { InputError } from '../../input-error.ts';
import { count, quote } from '../../words.ts';
import { isLearnerFunction, WrongValue, type Parameter } from './parameters.ts';
import type { CallContext, CallingBack, CourseFunction } from './types.ts';
import { isRecord } from '../is-record.ts';

type Parameters = Readonly<Record<string, Parameter<unknown>>>;
type Values<P extends Parameters> = {
  [Name in keyof P]: P[Name] extends Parameter<infer T> ? T : never;
};

export interface Definition {
  /** In order. Each can also be given by name. */
  readonly parameters: readonly string[];
  readonly call: CourseFunction;
}

const QUOTED_LENGTH = 60;
/** What the library calls the object that holds a function's named arguments. */
const OPTION_BAGS = ['setup', 'options'];

const camelCase = (name: string): string =>
  name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

function namedIn(object: Record<string, unknown>): [string, unknown][] {
  return Object.entries(object).flatMap(([name, value]) =>
    OPTION_BAGS.includes(name) && isRecord(value) ? namedIn(value) : [[camelCase(name), value]],
  );
}

/** Python's keyword arguments and JavaScript's options both come as one last object. */
function bind(parameters: Parameters, args: readonly unknown[]): Map<string, unknown> {
  const names = Object.keys(parameters);
  const [last, lastName] = [args.at(-1), names[args.length - 1]];
  const isObject = isRecord(last) && !isLearnerFunction(last);
  const entries = isObject ? namedIn(last) : [];
  const couldBeNames =
    entries.length > 0 &&
    entries.every(([name]) => names.includes(name)) &&
    entries.some(([name]) => name === lastName || parameters[lastName]?.otherwise);
  const isNamed = isObject && !parameters[lastName]?.takesObject?.(last, couldBeNames);
  const inOrder = isNamed ? args.slice(0, -1) : args;
  if (inOrder.length > names.length) {
    const most = names.length > 0 ? `at most ${count(names.length, 'argument')}` : 'no arguments';
    throw new InputError(`It takes ${most}, and was given ${inOrder.length}.`);
  }
  const given = new Map(inOrder.map((value, at) => [names[at], value]));
  for (const [name, value] of isNamed ? entries : []) {
    if (!names.includes(name)) {
      const wanted = parameters[lastName];
      // An object in the place of a value that is needed is more likely a wrong value.
      const isValue = wanted && !wanted.otherwise && !entries.some(([key]) => names.includes(key));
      if (isValue) throw new WrongValue(last, quote(lastName), wanted);
      throw new InputError(`It has no argument called ${quote(name)}.`);
    }
    if (given.has(name)) throw new InputError(`It was given ${quote(name)} twice.`);
    given.set(name, value);
  }
  return given;
}

/** Checks the arguments, by position or by name, before `run` sees them. */
export function define<const P extends Parameters>(
  parameters: P,
  run: (values: Values<P>, context: CallContext) => unknown,
): Definition {
  const entries = Object.entries(parameters);
  return {
    parameters: Object.keys(parameters),
    call(args, context) {
      const given = bind(parameters, args);
      const values = entries.map(([name, parameter]) => {
        const value = given.get(name) ?? undefined;
        if (value === undefined && parameter.otherwise) return [name, parameter.otherwise(context)];
        const read = value === undefined ? undefined : parameter.read(value, context);
        if (read !== undefined) return [name, read];
        const subject = quote(nameIn(context.language, name));
        if (given.has(name)) throw new WrongValue(value, subject, parameter);
        throw new InputError(`${subject} is missing. It must be ${parameter.expected}.`);
      });
      return run(Object.fromEntries(values) as Values<P>, context);
    },
  };
}

function spell(value: unknown, language: Language): string {
  if (isLearnerFunction(value)) return 'a function';
  return typeof value === 'number'
    ? String(value)
    : quoteValue(value ?? null, language, QUOTED_LENGTH);
}

const isCallingBack = (value: unknown): value is CallingBack =>
  isRecord(value) && typeof value.next === 'function';

/** Puts the function's name and parameters before each of its messages. */
export function withName(name: string, { parameters, call }: Definition): CourseFunction {
  return (args, context) => {
    const { language } = context;
    function rethrow(error: unknown): never {
      if (!(error instanceof WrongValue || error instanceof InputError)) throw error;
      const heading = nameIn(language, `${name}(${parameters.join(', ')})`);
      if (error instanceof InputError) throw new InputError(`${heading}: ${error.message}`);
      const value = spell(error.value, language);
      throw new InputError(`${heading}: ${error.message}, not ${value}.`);
    }
    function* guarded(calls: CallingBack): CallingBack {
      try {
        return yield* calls;
      } catch (error) {
        rethrow(error);
      }
    }
    try {
      const result = call(args, context);
      return isCallingBack(result) ? guarded(result) : result;
    } catch (error) {
      rethrow(error);
    }
  };
}
