import type { Job, JobResult } from '../lib/exercise/program.ts';
import { execute } from './execute.ts';
import { limitFault } from './faults.ts';
import { CappedMemory, startMachine, type Machine } from './machine.ts';
import { addMeter } from './meter.ts';

/** Calls and turns of loops inside QuickJS. */
const BRIEF_STEPS = 3_000_000;
/** A bulk copy takes a step for each 64 bytes. */
const COPY_SHIFT = 6;

type Meter = Record<'steps_left' | 'copy_shift', WebAssembly.Global>;

/**
 * Runs jobs in a second QuickJS whose count sees inside built-ins, so that even a loop that copies
 * a growing list is over in a moment. Full runs never use it: their limits stay as released.
 */
export function briefRunner(wasm: Uint8Array): (job: Job) => Promise<JobResult> {
  let metered: WebAssembly.Module | undefined;
  let machine: Machine | undefined;
  let meter: Meter;

  return async (job) => {
    metered ??= await WebAssembly.compile(addMeter(wasm));
    machine ??= await startMachine(metered, new CappedMemory(), ({ exports }) => {
      meter = exports as Meter;
    });
    meter.copy_shift.value = COPY_SHIFT;
    meter.steps_left.value = BRIEF_STEPS;
    const result = execute(machine, job);
    if (!result.fault) return result;
    machine = undefined;
    return meter.steps_left.value < 0 ? { ...result, fault: limitFault('steps') } : result;
  };
}
