import type { Output, PrintedOutput } from '../../lib/notebook/outputs.ts';
import { formatNumber } from '../../lib/words.ts';

export const OUTPUT_LIMITS = {
  characters: 100_000,
  lines: 5_000,
  outputs: 200,
  /** Sizes are characters of JSON. A saved file holds each output in up to three forms. */
  cellSize: 1_500_000,
  runSize: 4_000_000,
  /** What a cell may show even when the cells above have used up the run's share. */
  leastCellSize: 1_000,
  tracedSteps: 300_000,
} as const;

/** For the picture that is saved beside it. */
const PICTURE_SIZE = 5_000;
const PICTURES = ['chart', 'drawing', 'rule-test'];
/** A saved file gives each printed line a line of its own. */
const LINE_SIZE = 4;

const NOTES = {
  printed: `This cell printed too much, so the rest is left out. The limit is ${formatNumber(OUTPUT_LIMITS.lines)} lines or ${formatNumber(OUTPUT_LIMITS.characters)} characters.`,
  outputs: `This cell has more than ${OUTPUT_LIMITS.outputs} outputs, so the rest are left out.`,
  cell: 'This cell shows too much, so some of it is left out.',
  run: 'This notebook shows too much, so some of this cell’s output is left out. Show less in the cells above.',
} as const;

function sizeOf(output: Output): number {
  const stored = output.type === 'steps' ? { ...output, trace: undefined } : output;
  return JSON.stringify(stored).length + (PICTURES.includes(output.type) ? PICTURE_SIZE : 0);
}

/** Passes on what one cell shows, until it is too much. */
export class LimitedOutputs {
  size = 0;
  readonly #send: (output: Output) => void;
  readonly #room: number;
  readonly #noted = new Set<keyof typeof NOTES>();
  #count = 0;
  #characters = 0;
  #lines = 0;
  #tracedSteps = 0;
  #openStream: PrintedOutput['stream'] | undefined;
  #printingIsCut = false;

  constructor(sizeAbove: number, send: (output: Output) => void) {
    const { cellSize, runSize, leastCellSize } = OUTPUT_LIMITS;
    this.#room = Math.max(leastCellSize, Math.min(cellSize, runSize - sizeAbove));
    this.#send = send;
  }

  print(stream: PrintedOutput['stream'], whole: string): void {
    if (this.#printingIsCut || whole === '') return;
    if (stream !== this.#openStream && !this.#countOne()) return;
    const room = Math.max(0, this.#room - this.size);
    let text = whole.slice(0, Math.min(room, OUTPUT_LIMITS.characters - this.#characters));
    let end = 0;
    for (let at; this.#lines < OUTPUT_LIMITS.lines && (at = text.indexOf('\n', end)) >= 0;) {
      end = at + 1;
      this.#lines++;
      this.size += LINE_SIZE;
    }
    if (this.#lines === OUTPUT_LIMITS.lines) text = text.slice(0, end);
    this.#printingIsCut = text.length < whole.length;
    if (this.#printingIsCut) text = text.replace(/[\ud800-\udbff]$/, '');
    this.#characters += text.length;
    this.size += JSON.stringify(text).length - 2;
    this.#openStream = stream;
    if (text) this.#send({ type: 'printed', stream, text });
    if (this.#printingIsCut) this.#note(text.length + 1 >= room ? this.#fullOne() : 'printed');
  }

  show(output: Output): void {
    if (output.type === 'printed') return this.print(output.stream, output.text);
    if (!this.#countOne()) return;
    const size = sizeOf(output);
    const steps = (output.type === 'steps' && output.trace?.steps.length) || 0;
    if (this.#tracedSteps + steps > OUTPUT_LIMITS.tracedSteps) return this.#note('cell');
    if (this.size + size > this.#room) return this.#note(this.#fullOne());
    this.size += size;
    this.#tracedSteps += steps;
    this.#openStream = undefined;
    this.#send(output);
  }

  #countOne(): boolean {
    if (++this.#count > OUTPUT_LIMITS.outputs) this.#note('outputs');
    return this.#count <= OUTPUT_LIMITS.outputs;
  }

  #fullOne(): 'cell' | 'run' {
    return this.#room < OUTPUT_LIMITS.cellSize ? 'run' : 'cell';
  }

  #note(reason: keyof typeof NOTES): void {
    if (this.#noted.has(reason)) return;
    this.#noted.add(reason);
    this.#openStream = undefined;
    this.#send({ type: 'note', text: NOTES[reason] });
  }
}
