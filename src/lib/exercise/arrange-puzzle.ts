import { createRandom } from '../random.ts';
import type { Language } from './program.ts';

/** A line with no spaces in front, and how many levels it is indented. */
export type Line = readonly [text: string, indent: number];

/** A program whose last lines are to be put in order. */
export interface Puzzle {
  readonly language: Language;
  /** These replace the exercise's own, which may speak of code that is not on show. */
  readonly prompt?: string;
  readonly hints?: readonly string[];
  /** The fixed lines. */
  readonly before: readonly Line[];
  readonly after: readonly Line[];
  /** The indentation at which the learner's lines begin. Theirs is counted from it. */
  readonly base: number;
  /** One order that works, without JavaScript's closing braces. */
  readonly answer: readonly Line[];
  /** For each line of the answer, the wrong lines that look like it. */
  readonly twins: readonly (readonly string[])[];
}

export const INDENT_WIDTH: Readonly<Record<Language, number>> = { javascript: 2, python: 4 };

const MARKER = 'Arrange from here.';
const FEWEST_LINES = 3;

const commentIn = ([text]: Line): string | undefined => /^(?:#|\/\/) (.*)/.exec(text)?.[1];

export function linesOf(source: string, language: Language): Line[] {
  return source
    .trimEnd()
    .split('\n')
    .map((line) => [line.trim(), Math.max(0, line.search(/\S/)) / INDENT_WIDTH[language]]);
}

function readNotes(comments: readonly Line[]): Pick<Puzzle, 'prompt' | 'hints'> {
  const notes = comments
    .map(commentIn)
    .join(' ')
    .split(/ (?=Task: |Hint: )/);
  const labelled = (label: string): string[] =>
    notes.filter((note) => note.startsWith(label)).map((note) => note.slice(label.length).trim());
  const hints = labelled('Hint: ');
  return { prompt: labelled('Task: ')[0], hints: hints.length > 0 ? hints : undefined };
}

/** Reads an exercise's `lines.js` or `lines.py`. docs/programs.md describes them. */
export function readPuzzle(source: string, language: Language): Puzzle {
  const lines = linesOf(source, language);
  const start = lines.findIndex((line) => line[0] !== '' && commentIn(line) === undefined);
  const marker = lines.findIndex((line) => commentIn(line) === MARKER);
  if (marker < 0) throw new Error(`The lines have no comment that says “${MARKER}”`);
  const [, base] = lines[marker];
  const outside = lines.findIndex(([text, indent], at) => at > marker && text && indent < base);
  const end = outside < 0 ? lines.length : outside;

  const answer: Line[] = [];
  const twins: string[][] = [];
  for (const line of lines.slice(marker + 1, end)) {
    const comment = commentIn(line);
    const text = language === 'javascript' ? line[0].replace(/^} ?/, '') : line[0];
    if (comment !== undefined) {
      const twinsOfLast = twins.at(-1);
      if (!comment.startsWith('Not: ') || !twinsOfLast) {
        throw new Error(
          `“${comment}” must begin with “Not: ”, and follow the line that it copies.`,
        );
      }
      twinsOfLast.push(comment.slice('Not: '.length));
    } else if (text) {
      answer.push([text, line[1] - base]);
      twins.push([]);
    }
  }
  if (answer.length < FEWEST_LINES)
    throw new Error(`Give at least ${FEWEST_LINES} lines to arrange.`);
  const [before, after] = [lines.slice(start, marker), lines.slice(end)];
  return { language, ...readNotes(lines.slice(0, start)), before, after, base, answer, twins };
}

/**
 * Every line on offer, each among its twins. No line comes just before the one that follows it in
 * the answer, and the answer's last line is never last.
 */
export function shuffledLines({ answer, twins }: Puzzle, seed: number): string[][] {
  const random = createRandom(seed);
  const last = answer.length - 1;
  for (;;) {
    const order = random.shuffled([...answer.keys()]);
    if (order[last] === last || order.some((line, at) => order[at + 1] === line + 1)) continue;
    return order.map((line) => random.shuffled([answer[line][0], ...twins[line]]));
  }
}
