import { afterAll, expect, test, vi } from 'vitest';
import { Checkpoints } from '../../../src/interpreter/notebook/checkpoints.ts';
import { startKernel } from '../../../src/interpreter/notebook/in-node.ts';
import { createKernel } from '../../../src/interpreter/notebook/kernel.ts';
import { PAGE_BYTES } from '../../../src/interpreter/notebook/memory-copy.ts';
import { BrowserTooOld } from '../../../src/lib/exercise/program.ts';
import { notebookRun, textOf } from './support.ts';

// A worker takes its time zone from the process.
process.env.TZ = 'Asia/Tokyo';
const kernel = startKernel();
afterAll(() => kernel.end());

test('Stop ends an endless loop, keeps what it printed, and the next run works', async () => {
  const stop = new AbortController();
  const first = 'const level = [{ start: 1, end: 2 }]';
  const onoutput = (id, outputs) => stop.abort([id, outputs.map(textOf)]);
  const endless = kernel.run(notebookRun('javascript', [first, 'print("a"); for (;;);']), {
    signal: stop.signal,
    onoutput,
  });
  const next = kernel.run(
    notebookRun('javascript', [first, '[fewestCuts(level).cuts, +new Date(1970, 0, 1)]']),
  );
  await expect(endless).rejects.toEqual(['c1', ['a\n']]);
  expect((await next)[1].outputs.map(textOf)).toEqual(['[[2], 0]']);
});

function withFakeWorkers() {
  const workers = [];
  const fake = createKernel((_language, say) => {
    const worker = {
      say,
      requests: [],
      send: (request) => worker.requests.push(request),
      end: vi.fn(),
    };
    workers.push(worker);
    return worker;
  });
  async function start(source, options?, more?) {
    const running = fake.run(notebookRun('python', [source], more), options);
    running.catch(() => undefined);
    await new Promise(setImmediate);
    return { running };
  }
  const finish = (worker) =>
    [
      { type: 'start', index: 0 },
      { type: 'end', failed: false },
    ].forEach(worker.say);
  return { workers, fake, start, finish };
}

test('a failed start is explained, and the next run tries again', async () => {
  const { workers, fake, start } = withFakeWorkers();
  const cases = [
    [{ type: 'too-old' }, BrowserTooOld],
    [{ type: 'broken' }, /Python could not be loaded/],
  ];
  for (const [message, error] of cases) {
    const { running } = await start('1');
    workers.at(-1).say(message);
    await expect(running).rejects.toThrow(error);
  }
  const { running } = await start('1');
  fake.end();
  await expect(running).rejects.toThrow(/ended/);
  expect(workers.map(({ end }) => end.mock.calls.length > 0)).toEqual([true, true, true]);
});

test('Stop keeps a download going, files are sent once, and waiting output is delivered', async () => {
  const { workers, fake, start, finish } = withFakeWorkers();
  const more = { files: { a: 'text' } };
  const early = new AbortController();
  await start('1', { signal: early.signal });
  early.abort();
  await start('2', {}, more);
  workers[0].say({ type: 'ready' });
  finish(workers[0]);

  const [late, onoutput] = [new AbortController(), vi.fn()];
  await start('3', { signal: late.signal, onoutput }, more);
  expect(workers[0].requests.map(({ files }) => files)).toEqual([more.files, undefined]);
  workers[0].say({ type: 'start', index: 0 });
  for (const text of 'ab')
    workers[0].say({ type: 'output', output: { type: 'printed', stream: 'stdout', text } });
  late.abort();
  expect(onoutput.mock.calls).toEqual([
    ['c0', [{ type: 'printed', stream: 'stdout', text: 'ab' }]],
  ]);
  expect(workers).toHaveLength(2);
  fake.end();
});

test('when memory is short, the checkpoint after a slow cell outlasts the others', () => {
  const shared = new Int32Array(0);
  const at = (cells, milliseconds) => ({
    cells,
    key: cells ? `k${cells}` : undefined,
    milliseconds,
    state: { memory: [shared, new Int32Array(0)] },
  });
  const checkpoints = new Checkpoints(at(0, 0), { count: 99, bytes: 5 * PAGE_BYTES });
  [1, 900, 901, 902, 903, 904].forEach((time, index) => checkpoints.add(at(index + 1, time)));
  const kept = [6, 5, 4, 1].map((count) => {
    checkpoints.keepAlong(Array.from({ length: count }, (_, index) => `k${index + 1}`));
    return checkpoints.latest.cells;
  });
  expect(kept).toEqual([6, 5, 2, 0]);
});
