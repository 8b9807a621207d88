import type { Job, JobResult } from '../lib/exercise/program.ts';
import { briefRunner } from './brief-run.ts';
import { compile } from './compile.ts';
import { execute, type Observer } from './execute.ts';
import { Stopped } from './faults.ts';
import { startMachine, type Machine } from './machine.ts';
import type { Interpret } from './messages.ts';
import { measure } from './observe/measure.ts';
import { trace } from './observe/trace.ts';
import { punctuationFault } from './punctuation.ts';

/** A program runs in a fresh QuickJS that has no way to the page, to storage or to the network. */
export async function createInterpreter(wasm: Uint8Array<ArrayBuffer>): Promise<Interpret> {
  const wasmModule = await WebAssembly.compile(wasm);
  const runBriefly = briefRunner(wasm);
  let machine: Machine | undefined;

  async function run(job: Job, observer?: Observer): Promise<JobResult> {
    machine ??= await startMachine(wasmModule);
    const result = execute(machine, job, observer);
    // A fault may leave it in any state, so it is dropped whole instead of being tidied.
    if (result.fault) machine = undefined;
    return result;
  }

  async function runSource(given: Job): Promise<JobResult> {
    try {
      const job = { ...given, source: compile(given.source) };
      if (job.brief) return await runBriefly(job);
      const result = await (job.measure ? measure(job, run) : run(job));
      return job.trace ? { ...result, trace: await trace(job, result, run) } : result;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      return { answers: [], logs: [], faultInCall: false, fault: error.fault };
    }
  }

  return async (job) => {
    const result = await runSource(job);
    if (result.fault?.kind !== 'syntax') return result;
    // Such as JSON.parse on a bad text: the program itself was read.
    if (result.faultInCall) return { ...result, fault: { ...result.fault, kind: 'error' } };
    return { ...result, fault: punctuationFault(job.source) ?? result.fault };
  };
}
