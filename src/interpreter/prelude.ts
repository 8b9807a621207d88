import { MOST_REPEATS } from '../lib/exercise/question.ts';

export const MAX_LOG_LINES = 100;
export const MAX_LOG_LINE_LENGTH = 500;
const MAX_ANSWER_LENGTH = 200_000;

/**
 * Runs inside the interpreter before the learner's program. Given the host's `emit`, it sets up
 * `console`, makes chance and the clock repeatable, and returns the function that makes each call.
 */
export const PRELUDE = `(emit) => {
  // A program may have its own Set or Map.
  const { Array, ArrayBuffer, Error, Map, Object, Set, String } = globalThis;
  const { parse, stringify } = JSON;
  const plain = (key, value) => {
    if (value instanceof Set || value instanceof Map || ArrayBuffer.isView(value)) return [...value];
    if (typeof value === 'bigint' || (typeof value === 'number' && !isFinite(value))) return String(value);
    return value;
  };
  const show = (value) => {
    if (typeof value !== 'object' || value instanceof Error) return String(value);
    try { return stringify(value, plain); } catch { return '(an object that contains itself)'; }
  };

  let lines = 0;
  const log = (...values) => {
    if (++lines <= ${MAX_LOG_LINES}) emit(values.map(show).join(' ').slice(0, ${MAX_LOG_LINE_LENGTH}));
    else if (lines === ${MAX_LOG_LINES + 1}) emit('… only the first ${MAX_LOG_LINES} lines are shown.');
  };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log };
  globalThis.structuredClone = function copy(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(copy);
    if (value instanceof Set || value instanceof Map) return new value.constructor([...value].map(copy));
    return Object.fromEntries(Object.entries(value).map(copy));
  };

  let state = 1;
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  globalThis.Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : [0])); }
    static now() { return 0; }
  };

  const withQuestion = (argument) => {
    if (!argument?.$question) return argument;
    const { name, answers, allowed, free, refusals } = argument.$question;
    const timesAsked = {};
    let counted = 0;
    const ask = (number) => {
      const refuse = (reason) => {
        const error = new Error(refusals[reason].split('{}').join(show(number).slice(0, 40)));
        error.name = 'Refused ' + reason;
        throw error;
      };
      if (typeof number !== 'number' || answers[number] === undefined) refuse('unknown');
      timesAsked[number] = (timesAsked[number] ?? 0) + 1;
      if (timesAsked[number] >= ${MOST_REPEATS}) refuse('repeats');
      if (timesAsked[number] === 1 && !free.includes(number)) counted++;
      if (counted > allowed) refuse('questions');
      return answers[number] === 'y';
    };
    return Object.defineProperty(ask, 'name', { value: name });
  };

  return (learnersFunction, args) => {
    const given = parse(args);
    for (let at = 0; at < given.length; at++) given[at] = withQuestion(given[at]);
    const answer = stringify({ answer: learnersFunction(...given) }, plain);
    if (answer.length > ${MAX_ANSWER_LENGTH}) throw new RangeError('the answer is far too long');
    return answer;
  };
}`;
