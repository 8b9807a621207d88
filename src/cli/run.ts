import { startKernel } from '../interpreter/notebook/in-node.ts';
import { InputError } from '../lib/input-error.ts';
import { readNotebook, writeNotebook } from '../lib/notebook/ipynb.ts';
import { without } from '../lib/notebook/ipynb/format.ts';
import type { CellResult, Kernel, NotebookRun } from '../lib/notebook/kernel.ts';
import type { Cell, Notebook } from '../lib/notebook/notebook.ts';
import type { ErrorOutput, Output } from '../lib/notebook/outputs.ts';
import { quote } from '../lib/words.ts';
import { parseOnlyFile, readArguments } from './input.ts';
import { warn } from './output.ts';
import { svgOf } from './svg.ts';

const DEFAULT_SECONDS = 60;
/** A timer cannot wait much longer. */
const MAX_SECONDS = 2_000_000;

interface Settings {
  readonly allowErrors: boolean;
  readonly seconds: number;
}

/** Without a key, it is not what a run in the page would give. */
type Outcome = Pick<CellResult, 'outputs' | 'failed'> & { readonly key?: string };

function readSeconds(text: string | undefined): number {
  if (text === undefined) return DEFAULT_SECONDS;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Math.min(Number(text), MAX_SECONDS);
  throw new InputError(`--timeout is a number of seconds above 0, not ${quote(text)}.`);
}

/** Runs from the top. If a cell has to be stopped, gives its id and what it showed. */
async function runUntilStopped(
  kernel: Kernel,
  run: NotebookRun,
  { allowErrors, seconds }: Settings,
  onresult: (result: CellResult) => void,
): Promise<{ id: string; outputs: readonly Output[] } | undefined> {
  const stop = new AbortController();
  let running: { id: string; outputs: readonly Output[] } | undefined;
  let timer: NodeJS.Timeout | undefined;
  try {
    await kernel.run(run, {
      signal: stop.signal,
      allowErrors,
      onstart(id) {
        running = { id, outputs: [] };
        timer = setTimeout(() => stop.abort(), 1000 * seconds);
      },
      onoutput: (id, outputs) => (running = { id, outputs }),
      onresult(result) {
        clearTimeout(timer);
        running = undefined;
        onresult(result);
      },
    });
    return undefined;
  } catch (error) {
    if (!running) throw error;
    const [name, message] = stop.signal.aborted
      ? [
          'TimeoutError',
          `This cell was stopped after ${seconds} s. Use --timeout to give it longer.`,
        ]
      : ['Error', (error as Error).message];
    return { ...running, outputs: [...running.outputs, { type: 'error', name, message }] };
  } finally {
    clearTimeout(timer);
  }
}

async function runCells(notebook: Notebook, settings: Settings): Promise<Map<string, Outcome>> {
  const { language, files } = notebook;
  const kernel = startKernel();
  const outcomes = new Map<string, Outcome>();
  let cells = notebook.cells.filter((cell) => cell.type === 'code');
  let isExact = true;
  const keep = ({ id, key, ...outcome }: CellResult): void => {
    if (!outcomes.has(id)) outcomes.set(id, isExact ? { ...outcome, key } : outcome);
  };
  try {
    for (;;) {
      const run = { language, files, cells, sandboxes: {} };
      const stopped = await runUntilStopped(kernel, run, settings, keep);
      if (stopped) outcomes.set(stopped.id, { outputs: stopped.outputs, failed: true });
      if (!stopped || !settings.allowErrors) return outcomes;
      // Stopping lost the interpreter, so the run starts again without that cell.
      cells = cells.map((cell) => (cell.id === stopped.id ? { ...cell, source: '' } : cell));
      isExact = false;
    }
  } finally {
    kernel.end();
  }
}

function withOutcome(cell: Cell, outcome: Outcome | undefined): Cell {
  if (cell.type !== 'code') return cell;
  const unknown = without(cell.unknown ?? {}, 'execution_count');
  return { ...cell, unknown, outputs: outcome?.outputs ?? [], ranAs: outcome?.key };
}

function describeFailure(place: number, outputs: readonly Output[]): string {
  const { name, message, line } = outputs.at(-1) as ErrorOutput;
  return `Code cell ${place}${line ? `, line ${line}` : ''}: ${name}: ${message}`;
}

export async function run(args: string[]): Promise<number> {
  const { files, switches, values } = readArguments(args, ['allow-errors', 'timeout']);
  const allowErrors = switches.has('allow-errors');
  const seconds = readSeconds(values.timeout);
  const notebook = await parseOnlyFile(files, readNotebook);
  const outcomes = await runCells(notebook, { allowErrors, seconds });

  const cells = notebook.cells.map((cell) => withOutcome(cell, outcomes.get(cell.id)));
  process.stdout.write(await writeNotebook({ ...notebook, cells }, { svgOf }));
  const failures = [...outcomes.values()].flatMap(({ failed, outputs }, index) =>
    failed ? [describeFailure(index + 1, outputs)] : [],
  );
  for (const failure of failures) warn(failure);
  return failures.length > 0 && !allowErrors ? 1 : 0;
}
