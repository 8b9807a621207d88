import type { AnyNode } from 'acorn';
import type { Job, JobResult } from '../../lib/exercise/program.ts';
import { MAX_CHECK_INS, STACK_BYTES, type RunObserved } from '../execute.ts';
import { limitFault } from '../faults.ts';
import { builtIns } from './built-ins.ts';
import { costRuntime } from './cost-runtime.ts';
import { instrument, unusedName, type Probes } from './instrument.ts';

/** For all of a job's calls. It stops work inside built-ins, which the check-ins cannot see. */
const MAX_COST = 100_000_000;
/** Counting takes some calls and jumps of its own. */
const MEASURED_CHECK_INS = 2 * MAX_CHECK_INS;

/** The objects whose fields this node goes through. */
function enumeratedBy(node: AnyNode): AnyNode[] {
  if (node.type === 'ForInStatement') return [node.right];
  if (node.type === 'ObjectExpression') {
    return node.properties.flatMap((each) =>
      each.type === 'SpreadElement' ? [each.argument] : [],
    );
  }
  if (node.type !== 'VariableDeclarator' || node.id.type !== 'ObjectPattern') return [];
  return node.init && node.id.properties.at(-1)?.type === 'RestElement' ? [node.init] : [];
}

const countingProbes = (name: string): Probes => ({
  step: () => `${name}.steps++`,
  enter: () => `${name}.steps++`,
  leave: () => ['(', ')'],
  inspect(node, _scope, wrap) {
    for (const object of enumeratedBy(node)) wrap(object, [` ${name}.fields((`, '))']);
  },
});

/** Runs a job, counting each call's statements, rounds of loops, calls and work inside built-ins. */
export async function measure(job: Job, run: RunObserved): Promise<JobResult> {
  const name = unusedName(job.source);
  const source = instrument(job.source, countingProbes(name));
  if (source === undefined) return { ...(await run(job)), costs: [] };

  const costs: number[] = [];
  let checkIns = 0;
  const setup = JSON.stringify({ name, maxSteps: MAX_COST });
  const result = await run(
    { ...job, source },
    {
      runtime: `(report, emit) => (${costRuntime})(report, emit, (${builtIns})(), ${setup})`,
      stackBytes: STACK_BYTES,
      hear: (cost) => void costs.push(Number(cost)),
      mustStop: () => costs.includes(Infinity) || ++checkIns > MEASURED_CHECK_INS,
    },
  );
  const tooCostly = costs.indexOf(Infinity);
  if (tooCostly < 0) return { ...result, costs: costs.slice(0, result.answers.length) };
  const answers = result.answers.slice(0, tooCostly);
  return { ...result, answers, costs: costs.slice(0, answers.length), fault: limitFault('steps') };
}
