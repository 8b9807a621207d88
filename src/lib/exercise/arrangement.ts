import * as v from 'valibot';
import type { DraftName } from '../progress/drafts.ts';
import type { ExerciseRecord } from '../progress/record.ts';
import { INDENT_WIDTH, linesOf, type Line, type Puzzle } from './arrange-puzzle.ts';
import { programsIn } from './how-written.ts';

/** The learner's lines, by their text, so that an edit to the puzzle loses only the edited ones. */
export type Arrangement = readonly Line[];

/** A line of the program as it is shown and run. */
export interface Row {
  readonly text: string;
  readonly indent: number;
  /** Its place in the arrangement. Fixed lines and closing braces have none. */
  readonly place?: number;
}

const lineSchema = v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))]);

export const draftNameOf = ({ language }: Puzzle): DraftName => `arrange-${language}`;

const opensBlock = (text: string): boolean => /[:{]$/.test(text);

/**
 * The indentation that each line really has, which is never more than the line above allows.
 * A line keeps its own number, so that it goes back there once the lines above it are in order.
 */
export function indentsOf(arrangement: Arrangement): number[] {
  let deepest = 0;
  return arrangement.map(([text, wanted]) => {
    const indent = Math.min(wanted, deepest);
    deepest = indent + Number(opensBlock(text));
    return indent;
  });
}

/** The most that a line at this place can be indented. */
export function deepestAt(arrangement: Arrangement, place: number): number {
  return indentsOf([...arrangement.slice(0, place), ['', Infinity]])[place];
}

/** JavaScript's closing braces follow from the indentation. */
export function rowsOf(puzzle: Puzzle, arrangement: Arrangement): Row[] {
  const { language, before, after, base } = puzzle;
  const fixed = ([text, indent]: Line): Row => ({ text, indent });
  const rows = before.map(fixed);
  let open = 0;
  const closeDownTo = (indent: number): void => {
    while (language === 'javascript' && open > indent) rows.push(fixed(['}', base + --open]));
  };
  for (const [place, indent] of indentsOf(arrangement).entries()) {
    const [text] = arrangement[place];
    closeDownTo(indent);
    rows.push({ text, indent: base + indent, place });
    open = indent + Number(opensBlock(text));
  }
  closeDownTo(0);
  return [...rows, ...after.map(fixed)];
}

export function sourceOf(puzzle: Puzzle, arrangement: Arrangement): string {
  const level = ' '.repeat(INDENT_WIDTH[puzzle.language]);
  return rowsOf(puzzle, arrangement)
    .map(({ text, indent }) => `${level.repeat(indent)}${text}\n`)
    .join('');
}

/** Takes one copy of the text out of the list, and says whether there was one. */
function takeOut(texts: string[], text: string): boolean {
  const at = texts.indexOf(text);
  return at >= 0 && texts.splice(at, 1).length > 0;
}

/** The groups of `shuffledLines`, without the lines that are in use. */
export function unusedLines(
  groups: readonly (readonly string[])[],
  arrangement: Arrangement,
): string[][] {
  const used = arrangement.map(([text]) => text);
  return groups
    .map((group) => group.filter((text) => !takeOut(used, text)))
    .filter((group) => group.length > 0);
}

/** Takes any stored value, and keeps those of its lines that the puzzle still has. */
export function readArrangement({ answer, twins }: Puzzle, stored: unknown): Arrangement {
  const offered = [...answer.map(([text]) => text), ...twins.flat()];
  return (Array.isArray(stored) ? stored : []).filter(
    (line) => v.is(lineSchema, line) && takeOut(offered, line[0]),
  );
}

/** The draft, or where there is none, as after a learning platform's resume, the last one run. */
export function arrangementIn(puzzle: Puzzle, record: ExerciseRecord): Arrangement {
  const { language, before, base } = puzzle;
  const draft = record.drafts?.[draftNameOf(puzzle)]?.at(-1);
  if (draft) return readArrangement(puzzle, draft.value);
  const run = programsIn(record).filter((each) => each.arranged && each.language === language);
  const lines = linesOf(run.at(-1)?.source ?? '', language).slice(before.length);
  return readArrangement(
    puzzle,
    lines.map(([text, indent]) => [text, indent - base]),
  );
}

/** The line is indented as an editor would indent it. */
export function withLine(arrangement: Arrangement, place: number, text: string): Arrangement {
  const endsBlock = /^(else|elif)\b/.test(text);
  const line: Line = [text, Math.max(0, deepestAt(arrangement, place) - Number(endsBlock))];
  return [...arrangement.slice(0, place), line, ...arrangement.slice(place)];
}

export function withoutLine(arrangement: Arrangement, place: number): Arrangement {
  return arrangement.filter((_, at) => at !== place);
}

export type Direction = 'up' | 'down' | 'left' | 'right';

/** Undefined if the line can go no further that way. */
export function moveLine(
  arrangement: Arrangement,
  place: number,
  direction: Direction,
): { arrangement: Arrangement; place: number } | undefined {
  const to = place + { up: -1, down: 1, left: 0, right: 0 }[direction];
  if (to < 0 || to >= arrangement.length) return undefined;
  const moved = [...arrangement];
  if (to !== place) [moved[place], moved[to]] = [moved[to], moved[place]];
  else {
    const indent = indentsOf(arrangement)[place] + (direction === 'left' ? -1 : 1);
    if (indent < 0 || indent > deepestAt(arrangement, place)) return undefined;
    moved[place] = [arrangement[place][0], indent];
  }
  return { arrangement: moved, place: to };
}
