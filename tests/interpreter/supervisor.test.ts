import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { supervise } from '../../src/interpreter/supervisor.ts';
import { TimedOut } from '../../src/lib/exercise/program.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const job = (source) => ({ source, functionName: 'f', calls: [] });
const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** A supervisor whose workers say only what the test tells them to. */
function supervised() {
  const workers = [];
  const { run } = supervise((say) => {
    const worker = {
      say,
      requests: [],
      answer: ({ id, job }) => say({ type: 'result', id, result: job.source }),
      send: (request) => worker.requests.push(request),
      end: vi.fn(),
    };
    workers.push(worker);
    return worker;
  });
  const ready = async () => {
    await pass();
    workers.at(-1).say({ type: 'ready' });
    return workers.at(-1);
  };
  return { run, workers, ready };
}

test('a repeated "ready" or reply never reaches the next job', async () => {
  const { run, ready } = supervised();
  const results = Promise.all([run(job('a')), run(job('b'))]);
  await ready();
  const { requests, answer } = await ready();
  answer(requests[0]);
  await pass();
  answer(requests[0]);
  answer(requests[1]);
  expect(await results).toEqual(['a', 'b']);
  expect(requests).toHaveLength(2);
});

test('loading is reported, and may take any time while it makes progress', async () => {
  const { run, workers } = supervised();
  const onloading = vi.fn();
  void run(job('a'), { onloading });
  for (const share of [0.25, 0.5, 0.75]) {
    await pass(50_000);
    workers[0].say({ type: 'loading', share });
  }
  expect(onloading.mock.calls).toEqual([[0.25], [0.5], [0.75]]);
  expect(workers).toHaveLength(1);
  expect(workers[0].end).not.toHaveBeenCalled();
});

test('a worker that never starts is replaced once, and then given up', async () => {
  const { run, workers, ready } = supervised();
  const recovered = run(job('a'));
  await pass(60_000);
  const second = await ready();
  expect(second).not.toBe(workers[0]);
  second.answer(second.requests[0]);
  expect(await recovered).toBe('a');

  const never = expect(supervised().run(job('b'))).rejects.toThrow('could not be loaded');
  await pass(120_000);
  await never;
});

test('a job that does not come back is tried again in a new worker', async () => {
  const { run, ready } = supervised();
  const result = run(job('a'));
  const first = await ready();
  await pass(15_000);
  const second = await ready();
  first.say({ type: 'broken', reason: 'ended' });
  second.answer(second.requests[0]);
  expect(await result).toBe('a');
  expect(first.end).toHaveBeenCalled();
});

test('after two tries the clock gives no result at all', async () => {
  const { run, ready } = supervised();
  const result = run(job('a')).catch((error) => error);
  for (let tries = 0; tries < 2; tries++) await ready().then(() => pass(15_000));
  expect(await result).toBeInstanceOf(TimedOut);
});

test('stopping ends a running job and a waiting one at once, and the next one runs', async () => {
  const { run, ready } = supervised();
  const stops = [new AbortController(), new AbortController()];
  const [running, waiting] = stops.map(({ signal }) => run(job('a'), { signal }));
  const next = run(job('b'));
  const first = await ready();
  stops[1].abort('waiting');
  await expect(waiting).rejects.toBe('waiting');
  expect(first.end).not.toHaveBeenCalled();
  stops[0].abort('running');
  await expect(running).rejects.toBe('running');
  expect(first.end).toHaveBeenCalled();
  const second = await ready();
  second.answer(second.requests[0]);
  expect(await next).toBe('b');
});
