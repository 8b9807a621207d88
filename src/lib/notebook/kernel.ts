import type { Language } from '../exercise/program.ts';
import { hashText } from '../hash.ts';
import type { Choices } from './notebook.ts';
import type { Output } from './outputs.ts';

export interface CellToRun {
  readonly id: string;
  readonly source: string;
  readonly choices?: Choices;
}

/** All that a run from the top depends on. */
export interface NotebookRun {
  readonly language: Language;
  /** The code cells, from the top down to the last one that is wanted. */
  readonly cells: readonly CellToRun[];
  readonly files: Readonly<Record<string, string>>;
  /** The stored value of the open document in each chapter's sandbox, by chapter. */
  readonly sandboxes: Readonly<Record<string, unknown>>;
}

export interface CellResult {
  readonly id: string;
  /** Its entry in `runKeys`. */
  readonly key: string;
  readonly outputs: readonly Output[];
  readonly failed: boolean;
}

export interface KernelOptions {
  /** Stops at once. The run rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Goes on after a cell that raises. */
  readonly allowErrors?: boolean;
  readonly onloading?: (share: number) => void;
  readonly onstart?: (id: string) => void;
  /** All that a running cell has shown so far. */
  readonly onoutput?: (id: string, outputs: readonly Output[]) => void;
  readonly onresult?: (result: CellResult) => void;
}

/** The interpreter did not start, or it died. Its message is written for the learner. */
export class KernelFailed extends Error {}

/** An interpreter that keeps its state between runs, and never lets that change a result. */
export interface Kernel {
  /**
   * Gives what a run from the top would, as far as the first cell that raises. Cells whose state
   * the kernel still holds are not run again. Runs wait their turn.
   */
  run(run: NotebookRun, options?: KernelOptions): Promise<CellResult[]>;
  end(): void;
}

/** Only a cell that names the sandbox, and those below it, can read one or depend on one. */
export const namesSandbox = (source: string): boolean => /sandbox/i.test(source);

/** For each cell, a key that changes whenever anything that its result depends on does. */
export function runKeys(
  { language, cells, files, sandboxes }: NotebookRun,
  hash: (text: string) => number = hashText,
): string[] {
  const data = Object.entries(files).map(([name, text]) => [name, hash(text)]);
  let key = JSON.stringify([language, data.sort()]);
  return cells.map(({ source, choices = {} }) => {
    const own = [hash(source), choices, namesSandbox(source) && sandboxes];
    key = hashText(key + JSON.stringify(own)).toString(36);
    return key;
  });
}
