import { nameIn } from '../../lib/exercise/language.ts';
import {
  MAX_PROGRAM_LENGTH,
  type Fault,
  type Job,
  type JobResult,
} from '../../lib/exercise/program.ts';
import { formatNumber } from '../../lib/words.ts';
import { Stopped } from '../faults.ts';
import type { Interpret } from '../messages.ts';
import { ask, stopped } from './ask.ts';
import type { Machine } from './machine.ts';
import { printedLines } from './output.ts';
import { punctuationFault } from './punctuation.ts';
import { startPython, type FreshPython, type PythonFiles } from './runtime.ts';
import { traceOf } from './trace.ts';

/** A step is a call, or a turn of a loop, inside CPython. A short line of Python takes about ten. */
export const MAX_STEPS = 400_000_000;
const BRIEF_STEPS = 3_000_000;
/** When measuring, moving one item of a list, which is 4 bytes, is a whole step. */
const MEASURING_COPY_SHIFT = 2;

function load(machine: Machine, { source, functionName }: Job): void {
  if (source.length > MAX_PROGRAM_LENGTH) {
    const limit = formatNumber(MAX_PROGRAM_LENGTH);
    throw stopped('syntax', `A program may have at most ${limit} characters.`);
  }
  ask(machine, 'read', source.replace(/^\ufeff/, ''));
  machine.limitStack();
  ask(machine, 'load');
  const name = nameIn('python', functionName);
  const advice = ask(machine, 'find', [name, functionName]);
  if (advice !== null) {
    throw stopped('missing', `There is no function named ${name}. ${advice}`.trim());
  }
}

function faultOf(error: unknown, { source }: Job): Fault {
  if (!(error instanceof Stopped)) throw error;
  const { kind, line } = error.fault;
  return (kind === 'syntax' && line && punctuationFault(source)) || error.fault;
}

function execute(freshPython: FreshPython, job: Job): JobResult {
  const answers: unknown[] = [];
  const logs: string[] = [];
  const costs: number[] = [];
  const result = { answers, logs, ...(job.measure && { costs }) };
  const printed = printedLines((line) => logs.push(line));
  const machine = freshPython((_stream, bytes) => printed.write(bytes));
  machine.allow(job.brief ? BRIEF_STEPS : MAX_STEPS, job.measure && MEASURING_COPY_SHIFT);
  let faultInCall = false;
  try {
    if (job.measure) ask(machine, 'measure');
    load(machine, job);
    faultInCall = true;
    for (const args of job.calls) {
      ask(machine, 'give', args);
      const before = machine.stepsLeft;
      ask(machine, 'call');
      const cost = before - machine.stepsLeft;
      answers.push(ask(machine, 'answer'));
      costs.push(cost);
    }
    return result;
  } catch (error) {
    return { ...result, faultInCall, fault: faultOf(error, job) };
  } finally {
    printed.end();
  }
}

/** A program runs in a fresh CPython that has no way to the page, to files or to the network. */
export async function createPythonInterpreter(files: PythonFiles): Promise<Interpret> {
  const freshPython = await startPython(files);
  return (job) => {
    const result = execute(freshPython, job);
    if (!job.trace || result.fault?.kind === 'syntax') return result;
    const fault = result.answers.length === 0 ? result.fault : undefined;
    const trace = traceOf(freshPython, job, (machine) => load(machine, job), fault);
    return { ...result, ...(trace && { trace }) };
  };
}
