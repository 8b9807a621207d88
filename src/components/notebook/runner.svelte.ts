import { onMount } from 'svelte';
import { LANGUAGE_NAMES } from '$lib/exercise/language.ts';
import { BrowserTooOld } from '$lib/exercise/program.ts';
import { hashText } from '$lib/hash.ts';
import {
  KernelFailed,
  runKeys,
  type CellResult,
  type Kernel,
  type NotebookRun,
} from '$lib/notebook/kernel.ts';
import type { CodeCell, Notebook } from '$lib/notebook/notebook.ts';
import type { Output } from '$lib/notebook/outputs.ts';
import { sameJson } from '$lib/same-json.ts';
import { onDocuments } from '../documents/changes.ts';
import { readSandboxes } from './sandboxes.ts';

/** `saved` outputs came with a file, and `blocked` means that a cell above raised. */
export type CellState =
  'not-run' | 'saved' | 'out-of-date' | 'waiting' | 'running' | 'stopped' | 'blocked' | 'current';

export const STATE_WORDS: Readonly<Record<CellState, string>> = {
  'not-run': '',
  saved: 'Saved output, not run here',
  'out-of-date': 'Out of date',
  waiting: 'Waiting…',
  running: 'Running…',
  stopped: 'Stopped',
  blocked: 'Not run: an error above',
  current: '',
};

interface Request {
  readonly run: NotebookRun;
  readonly keys: ReadonlyMap<string, string>;
  /** Each cell's old outputs stay until it ends, so that a slider among them stays in hand. */
  readonly keepsOutputs: boolean;
}

/** Runs cells when asked, and says how each stands. Call it while a component starts. */
export class Runner {
  /** How much of the interpreter has arrived, from 0 to 1, while a run waits for it. */
  loading: number | undefined = $state();
  /** Why the last run could not be made. */
  problem: string | undefined = $state();

  readonly #notebook: () => Notebook;
  readonly #onresult: (result: CellResult) => void;
  #kernel: Kernel | undefined;
  #stopper: AbortController | undefined;
  #hashes = new Map<string, number>();
  #sandboxes: NotebookRun['sandboxes'] = $state.raw({});
  #active: Request | undefined = $state.raw();
  #next: Request | undefined = $state.raw();
  #started: { id: string; outputs: readonly Output[] } | undefined = $state.raw();
  /** The key that each cell last ran as, since the notebook was opened. */
  #ran: ReadonlyMap<string, string> = $state.raw(new Map());
  #interrupted: { id: string; key?: string; state: CellState } | undefined = $state.raw();

  readonly #whole: NotebookRun = $derived.by(() => {
    const { language, cells, files } = this.#notebook();
    const code = cells.filter((cell) => cell.type === 'code');
    return { language, files, cells: code, sandboxes: this.#sandboxes };
  });

  readonly #keys: ReadonlyMap<string, string> = $derived.by(() => {
    // Only the text that has just changed is hashed again.
    const [known, used] = [this.#hashes, (this.#hashes = new Map<string, number>())];
    const keys = runKeys(this.#whole, (text) => {
      const hash = known.get(text) ?? hashText(text);
      used.set(text, hash);
      return hash;
    });
    return new Map(this.#whole.cells.map(({ id }, at) => [id, keys[at]]));
  });

  /** `onresult` must put the outputs in the cell, and the key in its `ranAs`. */
  constructor(notebook: () => Notebook, onresult: (result: CellResult) => void) {
    this.#notebook = notebook;
    this.#onresult = onresult;
    onMount(() => {
      this.#readSandboxes();
      const stopListening = onDocuments(() => this.#readSandboxes());
      return () => {
        stopListening();
        this.#abandon();
        this.#kernel?.end();
      };
    });
  }

  get running(): boolean {
    return this.#active !== undefined;
  }

  /** The id of the cell that is running. */
  get runningId(): string | undefined {
    return this.#started?.id;
  }

  /** What a run is doing, as a sentence. */
  get doing(): string {
    const name = LANGUAGE_NAMES[this.#active?.run.language ?? 'javascript'];
    if (this.loading === undefined) return this.running ? 'Running…' : '';
    return this.loading < 1 ? `Fetching ${name}…` : `Starting ${name}…`;
  }

  stateOf({ id, ranAs, outputs }: CodeCell): CellState {
    const key = this.#keys.get(id);
    if (this.#started?.id === id) return 'running';
    const isAsked = [this.#active, this.#next].some((request) => request?.keys.get(id) === key);
    if (isAsked && (this.#ran.get(id) !== key || ranAs !== key)) return 'waiting';
    if (this.#interrupted?.id === id && this.#interrupted.key === key) {
      return this.#interrupted.state;
    }
    if (ranAs === undefined) return outputs.length > 0 ? 'saved' : 'not-run';
    return ranAs === key ? 'current' : 'out-of-date';
  }

  /** What a running cell has shown so far, or else the cell's own outputs. */
  outputsOf({ id, outputs }: CodeCell): readonly Output[] {
    const started = this.#started;
    const isShowing = started?.id === id && started.outputs.length > 0;
    return isShowing && !this.#active?.keepsOutputs ? started.outputs : outputs;
  }

  /** False until the reader has had the cell run, since the notebook was opened. */
  hasRun(id: string): boolean {
    return this.#ran.has(id);
  }

  /** Brings this cell, and those above it, up to date. */
  runTo(id: string): void {
    this.#ask((cell) => cell === id, false);
  }

  runAll(): void {
    this.#ask(() => true, false);
  }

  /** After a slider has moved: runs every cell that had been run. Moves that overtake it are joined. */
  runAgain(): void {
    this.#ask((id) => this.#ran.has(id), true);
  }

  stop(): void {
    const [active, started] = [this.#active, this.#started];
    if (!active) return;
    this.#abandon();
    const id = started?.id ?? active.run.cells[active.run.cells.length - 1].id;
    this.#interrupted = { id, key: active.keys.get(id), state: 'stopped' };
    // What it had shown is kept, under a key that is never up to date.
    if (started?.outputs.length && !active.keepsOutputs) {
      this.#onresult({ ...started, key: 'stopped', failed: true });
    }
  }

  #readSandboxes(): void {
    const sandboxes = readSandboxes();
    if (!sameJson(sandboxes, this.#sandboxes)) this.#sandboxes = sandboxes;
  }

  #ask(isWanted: (id: string) => boolean, keepsOutputs: boolean): void {
    this.#readSandboxes();
    const [active, next, all] = [this.#active, this.#next, this.#whole.cells];
    const isQueued = (id: string): boolean =>
      [active, next].some((request) => request?.keys.has(id));
    const count = all.map(({ id }) => isWanted(id) || isQueued(id)).lastIndexOf(true) + 1;
    if (count === 0) return;
    const cells = all.slice(0, count).map(({ id, source, choices }) => ({ id, source, choices }));
    const keys = new Map([...this.#keys].slice(0, count));
    // Nobody waits for a cell that has been changed since it began, and it may never end.
    const id = this.#started?.id;
    if (id && !keepsOutputs && active?.keys.get(id) !== this.#keys.get(id)) this.#abandon();
    this.#next = { run: { ...this.#whole, cells }, keys, keepsOutputs };
    this.#interrupted = this.problem = undefined;
    if (!this.#active) void this.#work();
  }

  async #work(): Promise<void> {
    const { signal } = (this.#stopper = new AbortController());
    while (this.#next && !signal.aborted) {
      const request = (this.#active = this.#next);
      this.#next = undefined;
      try {
        await this.#send(request, signal);
      } catch (error) {
        if (signal.aborted) return;
        const name = LANGUAGE_NAMES[request.run.language];
        this.problem =
          error instanceof BrowserTooOld || error instanceof KernelFailed
            ? error.message
            : `${name} could not be loaded. Check your connection and try again, or reload. Your text is kept.`;
        break;
      }
    }
    if (!signal.aborted) this.#rest();
  }

  async #send({ run, keys }: Request, signal: AbortSignal): Promise<void> {
    const { startKernel } = await import('../../interpreter/notebook/in-browser.ts');
    if (signal.aborted) return;
    const unlessStopped =
      <Args extends unknown[]>(listener: (...args: Args) => unknown) =>
      (...args: Args): void =>
        void (signal.aborted || listener(...args));
    const delivered = new Set<string>();
    const deliver = unlessStopped((result: CellResult) => {
      if (delivered.has(result.id)) return;
      delivered.add(result.id);
      this.#started = this.loading = undefined;
      // The slider has moved on, and this result would pull it back.
      if (this.#next?.keepsOutputs && this.#next.keys.get(result.id) !== result.key) return;
      const cell = this.#notebook().cells.find(({ id }) => id === result.id);
      const isKnown = cell?.type === 'code' && cell.ranAs === result.key;
      const isShown = isKnown && sameJson(cell.outputs, result.outputs);
      if (isShown && this.#ran.get(result.id) === result.key) return;
      this.#ran = new Map(this.#ran).set(result.id, result.key);
      this.#onresult(result);
    });
    const results = await (this.#kernel ??= startKernel()).run(run, {
      signal,
      onloading: unlessStopped((share) => (this.loading = share)),
      onstart: unlessStopped((id) => {
        this.loading = undefined;
        this.#started = { id, outputs: [] };
      }),
      onoutput: unlessStopped((id, outputs) => (this.#started = { id, outputs })),
      onresult: deliver,
    });
    for (const result of results) deliver(result);
    const { id } = run.cells[run.cells.length - 1];
    if (!signal.aborted && !delivered.has(id)) {
      this.#interrupted = { id, key: keys.get(id), state: 'blocked' };
    }
  }

  #abandon(): void {
    this.#stopper?.abort();
    this.#rest();
  }

  #rest(): void {
    this.#active = this.#next = this.#started = this.#stopper = this.loading = undefined;
  }
}
