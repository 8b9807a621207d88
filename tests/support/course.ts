import * as v from 'valibot';
import { courseFunctions } from '../../src/lib/notebook/course/functions.ts';
import { outputSchema } from '../../src/lib/notebook/output-schema.ts';

const throughJson = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** The course's functions as a cell sees them, without an interpreter. `shown` gathers outputs. */
export function openCourse(context = {}) {
  const shown = [];
  const show = (output) => shown.push(v.parse(outputSchema, throughJson(output)));
  const usual = { language: 'javascript', seed: 1, files: {}, sandboxes: {}, choices: {}, show };
  function call(run, args) {
    const sent = args.map((arg, at) =>
      typeof arg === 'function' ? { $function: at, name: arg.name } : throughJson(arg),
    );
    const result = run(sent, { ...usual, ...context });
    if (typeof result?.next !== 'function') return throughJson(result);
    let step = result.next();
    while (!step.done) {
      let reply;
      try {
        reply = { answer: args[step.value.call.$function](...throughJson(step.value.args)) };
      } catch (error) {
        reply = { error: error.message, stopped: error instanceof RangeError };
      }
      step = result.next(reply);
    }
    return throughJson(step.value);
  }
  const entries = Object.entries(courseFunctions).map(([name, run]) => [
    name,
    (...args) => call(run, args),
  ]);
  return { ...Object.fromEntries(entries), shown };
}

/** The last thing that one call shows. */
export function shownBy(name, ...args) {
  const course = openCourse();
  course[name](...args);
  return course.shown.at(-1);
}
