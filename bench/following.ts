import { endNodeInterpreter, runInNode } from '../src/interpreter/in-node.ts';
import { cuttingWorld } from '../src/lib/cutting/follow/world.ts';
import { randomLevel } from '../src/lib/cutting/examples/levels.ts';
import { MAX_DRAWN } from '../src/lib/cutting/level.ts';
import { TRACE_LIMITS } from '../src/lib/program-trace/format.ts';
import { FollowedRun } from '../src/lib/program-trace/follow/run.ts';
import { TraceReader } from '../src/lib/program-trace/reader.ts';
import { createRandom } from '../src/lib/random.ts';
import { milliseconds, showTime } from './measure.ts';
import type { Suite } from './suite.ts';

const FRAME_MILLISECONDS = 16;
const SEEKS = 200;

const source = `function f(segments) {
  const sorted = [...segments];
  const done = sorted.map(() => false);
  const cuts = [];
  for (let i = 0; i < sorted.length; i++) {
    for (let j = 0; j < sorted.length; j++) {
      const other = sorted[j];
      if (other.end > sorted[i].end) [sorted[i], sorted[j]] = [other, sorted[i]];
    }
    done[i] = true;
    cuts.push(sorted[i].end);
  }
  return cuts;
}`;

export const suite: Suite = async () => {
  const level = randomLevel(createRandom(1), MAX_DRAWN);
  const job = { source, functionName: 'f', calls: [[level]], trace: true } as const;
  const { trace } = await runInNode(job).finally(endNodeInterpreter);
  if (trace?.steps.length !== TRACE_LIMITS.steps) throw new Error('The trace is not full.');

  const reader = new TraceReader(trace);
  const follow = (): FollowedRun<unknown> => new FollowedRun(reader, cuttingWorld(level), source);
  const analysis = milliseconds(follow);
  const run = follow();
  const slowest = (seek: (step: number) => unknown): number =>
    Math.max(
      ...Array.from({ length: SEEKS }, (_, at) => {
        const time = (): number => {
          const started = performance.now();
          seek(((at + 1) * reader.length) / SEEKS - 1);
          return performance.now() - started;
        };
        return Math.min(time(), time());
      }),
    );
  const seek = slowest((step) => run.describe(run.sceneAt(reader.at(step))));
  return [
    {
      measure: `Guessing the variables of 100,000 steps on ${MAX_DRAWN} segments`,
      result: showTime(analysis),
      baseline: `${showTime(milliseconds(() => new TraceReader(trace)))} to read the trace`,
      target: { text: 'under half a second', met: analysis < 500 },
    },
    {
      measure: `The slowest of ${SEEKS} seeks in it, with every mark found`,
      result: showTime(seek),
      baseline: `${showTime(slowest((step) => reader.at(step)))} for the step alone`,
      target: { text: 'under a frame', met: seek < FRAME_MILLISECONDS },
    },
  ];
};
