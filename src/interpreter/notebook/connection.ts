import { LANGUAGE_NAMES } from '../../lib/exercise/language.ts';
import { BrowserTooOld, type Language } from '../../lib/exercise/program.ts';
import { KernelFailed, type NotebookRun } from '../../lib/notebook/kernel.ts';
import { SILENT_START_SECONDS, startLastResort } from '../supervisor.ts';
import type { CellMessage, KernelMessage, RunRequest } from './messages.ts';

export interface KernelWorker {
  send(request: RunRequest): void;
  end(): void;
}

export type StartKernelWorker = (
  language: Language,
  onmessage: (message: KernelMessage) => void,
  onerror: (error: unknown) => void,
) => KernelWorker;

export interface Listener {
  onloading?(share: number): void;
  onready(): void;
  oncell(message: CellMessage): void;
  onfailure(error: Error): void;
}

type Files = NotebookRun['files'];

const sameFiles = (a: Files, b: Files): boolean =>
  Object.keys(a).length === Object.keys(b).length &&
  Object.entries(a).every(([name, text]) => b[name] === text);

/** One worker, from its start to its end. It goes on loading while no run listens. */
export class Connection {
  readonly language: Language;
  state: 'loading' | 'ready' | 'ended' = 'loading';
  listener: Listener | undefined;
  readonly #worker: KernelWorker;
  #silence: ReturnType<typeof setInterval> | undefined;
  #files: Files = {};

  constructor(language: Language, startWorker: StartKernelWorker) {
    this.language = language;
    this.#worker = startWorker(
      language,
      (message) => this.#hear(message),
      (error) => this.#hear({ type: 'broken', reason: String(error) }),
    );
    this.#awaitWord();
  }

  send(request: RunRequest, files: Files): void {
    this.#worker.send(sameFiles(files, this.#files) ? request : { ...request, files });
    this.#files = { ...files };
  }

  end(): void {
    this.state = 'ended';
    clearInterval(this.#silence);
    this.#worker.end();
  }

  #awaitWord(): void {
    clearInterval(this.#silence);
    this.#silence = startLastResort(SILENT_START_SECONDS, () =>
      this.#hear({ type: 'broken', reason: 'The worker said nothing.' }),
    );
  }

  #hear(message: KernelMessage): void {
    if (this.state === 'ended') return;
    switch (message.type) {
      case 'loading':
        this.#awaitWord();
        return this.listener?.onloading?.(message.share);
      case 'ready':
        clearInterval(this.#silence);
        this.state = 'ready';
        return this.listener?.onready();
      case 'too-old':
        return this.#fail(new BrowserTooOld());
      case 'broken': {
        const name = LANGUAGE_NAMES[this.language];
        const text =
          this.state === 'loading'
            ? `${name} could not be loaded. Check your connection, and run again.`
            : `${name} stopped. This device may have run out of memory. Run again to restart it.`;
        return this.#fail(new KernelFailed(text, { cause: message.reason }));
      }
      default:
        return this.listener?.oncell(message);
    }
  }

  #fail(error: Error): void {
    this.end();
    this.listener?.onfailure(error);
  }
}
