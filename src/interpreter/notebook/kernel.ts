import { hashText } from '../../lib/hash.ts';
import {
  namesSandbox,
  runKeys,
  type CellResult,
  type Kernel,
  type KernelOptions,
  type NotebookRun,
} from '../../lib/notebook/kernel.ts';
import { Connection, type Listener, type StartKernelWorker } from './connection.ts';
import { OutputFeed } from './output-feed.ts';

/** The side of a kernel that is outside its worker. It holds the results; the worker holds the state. */
export function createKernel(startWorker: StartKernelWorker): Kernel {
  let connection: Connection | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let held: Omit<CellResult, 'id'>[] = [];
  let hashes = new Map<string, number>();
  const stops = new Set<(reason: unknown) => void>();

  /** A data file may be 20 MB, so what the last run hashed is not hashed again. */
  function keysOf(run: NotebookRun): string[] {
    const known = hashes;
    hashes = new Map();
    return runKeys(run, (text) => {
      const hash = known.get(text) ?? hashText(text);
      hashes.set(text, hash);
      return hash;
    });
  }

  function connect({ language }: NotebookRun): Connection {
    if (connection?.language === language && connection.state !== 'ended') return connection;
    connection?.end();
    return (connection = new Connection(language, startWorker));
  }

  function runNow(
    run: NotebookRun,
    options: KernelOptions,
    signal: AbortSignal,
  ): Promise<CellResult[]> {
    const { cells } = run;
    const sandboxes = cells.some(({ source }) => namesSandbox(source)) ? run.sandboxes : {};
    const { allowErrors = false, onloading } = options;
    const keys = keysOf(run);
    const results: CellResult[] = [];
    const report = (index: number): void => {
      results[index] = { ...held[index], id: cells[index].id };
      options.onresult?.(results[index]);
    };
    const reportHeldAbove = (index: number): void => {
      while (results.length < index) report(results.length);
    };
    const endsRun = (index: number): boolean =>
      index === cells.length - 1 || (held[index].failed && !allowErrors);
    // A cell that ended the last run with an error is tried again.
    const from = keys.findIndex(
      (key, at) => held[at]?.key !== key || (held[at].failed && endsRun(at)),
    );
    if (from < 0) {
      reportHeldAbove(cells.length);
      return Promise.resolve(results);
    }
    held = held.slice(0, from);

    const worker = connect(run);
    let running: { readonly index: number; readonly feed: OutputFeed } | undefined;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        worker.listener = undefined;
        signal.removeEventListener('abort', stop);
        running?.feed.flush();
      };
      const giveUp = (reason: unknown): void => {
        // A worker that is still loading has run nothing, and is kept. Any other is replaced now.
        if (worker.state === 'ready') {
          worker.end();
          connect(run);
        }
        reject(reason);
        leave();
      };
      const stop = (): void => giveUp(signal.reason);
      const oncell: Listener['oncell'] = (message) => {
        if (message.type === 'start') {
          const { id } = cells[message.index];
          const feed = new OutputFeed((outputs) => options.onoutput?.(id, outputs));
          running = { index: message.index, feed };
          reportHeldAbove(message.index);
          options.onstart?.(id);
        } else if (message.type === 'output') running?.feed.add(message.output);
        else if (running) {
          const { index, feed } = running;
          held[index] = { key: keys[index], outputs: feed.finish(), failed: message.failed };
          if (endsRun(index)) {
            leave();
            resolve(results);
          }
          report(index);
        }
      };
      const onready = (): void =>
        worker.send({ cells, sandboxes, keys, from, allowErrors }, run.files);
      const guarded =
        <T extends unknown[]>(action: (...args: T) => void) =>
        (...args: T): void => {
          try {
            action(...args);
          } catch (error) {
            giveUp(error);
          }
        };
      signal.addEventListener('abort', stop);
      worker.listener = {
        onloading,
        onready: guarded(onready),
        oncell: guarded(oncell),
        onfailure: giveUp,
      };
      if (worker.state === 'ready') worker.listener.onready();
    });
  }

  return {
    run: (run, options = {}) =>
      new Promise((resolve, reject) => {
        const { signal } = options;
        if (signal?.aborted) return reject(signal.reason);
        const own = new AbortController();
        // A run that is still waiting for its turn stops at once too.
        const stop = (reason: unknown): void => {
          own.abort(reason);
          reject(reason);
        };
        const onabort = (): void => stop(signal?.reason);
        stops.add(stop);
        signal?.addEventListener('abort', onabort);
        queue = queue
          .then(() => (own.signal.aborted ? [] : runNow(run, options, own.signal)))
          .then(resolve, reject)
          .finally(() => {
            stops.delete(stop);
            signal?.removeEventListener('abort', onabort);
          });
      }),
    end() {
      connection?.end();
      connection = undefined;
      for (const stop of stops) stop(new DOMException('The kernel was ended.', 'AbortError'));
      held = [];
      hashes.clear();
    },
  };
}
