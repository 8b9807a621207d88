import { isReference } from '../format.ts';
import type { Path } from '../input-paths.ts';
import type { Answer } from './answer.ts';
import { numbersOf } from './heap.ts';
import type { Links } from './links.ts';
import { readValue, type Mark, type Meaning, type Unit } from './read-value.ts';
import type { Sample, Survey } from './survey.ts';
import type { World } from './world.ts';

/** All that is known of a run before any variable is given a meaning. */
export interface Evidence {
  readonly survey: Survey;
  readonly world: World<unknown>;
  readonly answer: Answer<unknown>;
  readonly links: Links;
  readonly hasSource: boolean;
}

/** How well one meaning suits a variable. */
export interface Fit {
  readonly meaning: Meaning;
  /** The share of its values that can be read in this way. */
  readonly share: number;
  readonly readings: readonly (readonly Mark[])[];
}

export const MOST_VALUES = 0.6;
/** An index spends some of its time past the end of its list. */
export const SOME_VALUES = 0.3;

function labelOf(as: Meaning['as'], unit: Unit | undefined, words: readonly string[]): string {
  const [one, many] =
    unit && 'list' in unit ? [`index in ${unit.list}`, `indices in ${unit.list}`] : words;
  if (as === 'table') return `by ${one}`;
  return as === 'many' ? many : one;
}

/** Undefined unless at least this share of the samples can be read, and one of them marks something. */
export function fitOf(
  { survey, world, answer }: Evidence,
  samples: readonly Sample[],
  least: number,
  as: Meaning['as'],
  unit?: Unit,
): Fit | undefined {
  const { inputPaths } = survey.reader;
  const readings = samples
    .map(({ value, state: heap }) =>
      readValue(value, { as, unit }, { heap, inputPaths, world, answer }),
    )
    .filter((marks) => marks !== undefined);
  const sort = readings.find((marks) => marks.length > 0)?.[0].sort;
  const share = readings.length / samples.length;
  if (sort === undefined || share < least) return undefined;
  const label = labelOf(as, unit, world.things[sort] ?? world.scales[sort].words);
  return { meaning: { as, unit, label }, share, readings };
}

export const inputPathOf = ({ survey }: Evidence, { value }: Sample): Path | undefined =>
  isReference(value) ? survey.reader.inputPaths.get(value[0]) : undefined;

export const beginsAsBoard = ({ world }: Evidence, [first]: readonly Sample[]): boolean =>
  Boolean(world.board && first) &&
  String(numbersOf(first.value, first.state)) === String(world.board);
