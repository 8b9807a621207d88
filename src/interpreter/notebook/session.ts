import { namesSandbox, type NotebookRun } from '../../lib/notebook/kernel.ts';
import type { Output } from '../../lib/notebook/outputs.ts';
import { CHECKPOINT_LIMITS, Checkpoints, type Totals } from './checkpoints.ts';
import type { RunningCell } from './course-calls.ts';
import type { CellFault, Engine, SourceCell, StartEngine } from './engine.ts';
import { errorOutput } from './faults.ts';
import { isFarLarger, usedBytes } from './memory-copy.ts';
import type { CellMessage, RunRequest, RunsCells } from './messages.ts';
import { LimitedOutputs } from './output-limits.ts';
import { answerRequest, type Course } from './requests.ts';

type Post = (message: CellMessage) => void;

function sourceCells({ cells }: RunRequest): SourceCell[] {
  let lines = 0;
  return cells.map((cell, index) => {
    const source = cell.source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    const linesAbove = lines;
    lines += source.split('\n').length;
    return { index, source, linesAbove };
  });
}

/** Runs cells in one interpreter, which it first puts back to where a run from the top would be. */
export async function startSession(
  startEngine: StartEngine,
  course: Course,
  limits = CHECKPOINT_LIMITS,
): Promise<RunsCells> {
  let running: RunningCell;
  const engine: Engine = await startEngine(
    {
      print: (stream, text) => running.show({ type: 'printed', stream, text }),
      answer: (request) => answerRequest(request, course, engine, running),
    },
    Object.keys(course.functions),
  );
  let files: NotebookRun['files'] = {};
  let totals: Totals = { seeds: 0, outputSize: 0, milliseconds: 0 };
  const checkpoints = new Checkpoints({ ...totals, cells: 0, state: engine.save() }, limits);
  /** The cells after which the interpreter now stands, unless one has failed. */
  let reached: { readonly cells: number; readonly key?: string } | undefined = { cells: 0 };

  /** Goes as far along these keys as it can without running a cell, and says how far that is. */
  async function resumeAlong(keys: readonly string[]): Promise<number> {
    checkpoints.keepAlong(keys);
    if (reached && reached.key === keys[reached.cells - 1]) return reached.cells;
    const { cells, state, seeds, outputSize, milliseconds } = checkpoints.latest;
    await engine.resume(state);
    totals = { seeds, outputSize, milliseconds };
    return cells;
  }

  async function keep(cells: number, key: string): Promise<void> {
    reached = { cells, key };
    if (!checkpoints.hasRoomFor(usedBytes(engine.memory))) return;
    const state = engine.save(checkpoints.latest.state);
    checkpoints.add({ ...totals, cells, key, state });
    if (isFarLarger(engine.memory, state.memory)) await engine.resume(state);
  }

  function runCell(request: RunRequest, cells: SourceCell[], post: Post): CellFault | undefined {
    const index = cells.length - 1;
    const send = (output: Output): void => post({ type: 'output', output });
    const outputs = new LimitedOutputs(totals.outputSize, send);
    running = {
      language: engine.language,
      files,
      sandboxes: cells.some(({ source }) => namesSandbox(source)) ? request.sandboxes : {},
      choices: request.cells[index].choices ?? {},
      show(output) {
        if (output.type === 'control') checkpoints.favourLatest();
        if (!running.quiet) outputs.show(output);
      },
      cells,
      earlier: checkpoints.latest.state,
      seeds: totals.seeds,
      quiet: false,
      tracing: false,
      depth: 0,
    };
    reached = undefined;
    post({ type: 'start', index });
    const start = performance.now();
    const fault = engine.runCell(cells[index]);
    totals = {
      seeds: running.seeds,
      outputSize: totals.outputSize + outputs.size,
      milliseconds: totals.milliseconds + performance.now() - start,
    };
    if (fault) send(errorOutput(fault, cells));
    post({ type: 'end', failed: fault !== undefined });
    return fault;
  }

  return {
    async run(request, post) {
      const { keys, from, allowErrors } = request;
      const cells = sourceCells(request);
      files = request.files ?? files;
      /** A cell that damaged the interpreter leaves nothing behind, apart from its outputs. */
      const sizeAfterUndone = new Map<number, number>();
      let at = await resumeAlong(keys.slice(0, from));
      while (at < cells.length) {
        const outputSize = sizeAfterUndone.get(at);
        if (outputSize !== undefined) totals = { ...totals, outputSize };
        else {
          const fault = runCell(request, cells.slice(0, at + 1), post);
          if (fault && (!allowErrors || at === cells.length - 1)) return;
          if (fault?.damaged) {
            sizeAfterUndone.set(at, totals.outputSize);
            at = await resumeAlong(keys.slice(0, at));
            continue;
          }
        }
        await keep(at + 1, keys[at]);
        at++;
      }
    },
  };
}
