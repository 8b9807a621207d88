import { afterAll } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';

afterAll(endNodeInterpreter);

export const run = (source, calls = [[]], more = {}) =>
  runInNode({ language: 'python', source, functionName: 'f', calls, ...more });

/** The answer of a program that must not fail. */
export async function answerOf(source, ...args) {
  const { answers, fault } = await run(source, [args]);
  if (fault) throw new Error(fault.message);
  return answers[0];
}
