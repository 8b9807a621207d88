// Guesses what each variable means, once, from the whole run. Names play no part.
import { isReference } from '../format.ts';
import {
  beginsAsBoard,
  fitOf,
  inputPathOf,
  MOST_VALUES,
  SOME_VALUES,
  type Evidence,
  type Fit,
} from './evidence.ts';
import { numbersOf, objectOf } from './heap.ts';
import { isLabel, type Mark, type Meaning } from './read-value.ts';
import type { Sample, Variable } from './survey.ts';
import { Units, type Fits } from './units.ts';

export interface Guess {
  /** The likeliest first. One of them is `hidden`. */
  readonly meanings: readonly Meaning[];
  /** The sorts of spot that it ever marks. */
  readonly sorts: ReadonlySet<string>;
  /** False if it marks the same spots all through the run. */
  readonly varies: boolean;
  /** What it marks when it first has a value. */
  readonly firstMarks: readonly Mark[];
  /** True if it only ever holds a part of the input. */
  readonly isInput: boolean;
}

const HIDDEN: Meaning = { as: 'hidden', label: 'not drawn' };

/** For a variable whose values are things in themselves, and not numbers that stand for them. */
function recognise(
  evidence: Evidence,
  units: Units,
  variable: Variable,
  samples: readonly Sample[],
): Fit | undefined {
  // A short list of indices can look like a segment's ends.
  const items = units.bySource(`${variable.term} item`);
  const holdsIndices =
    items && 'list' in items && samples.every(({ value, state }) => numbersOf(value, state));
  const canBeOne = !holdsIndices && !evidence.answer.isHeldBy(variable);
  const fits = [
    fitOf(evidence, samples, SOME_VALUES, 'answer-item'),
    canBeOne ? fitOf(evidence, samples, MOST_VALUES, 'one') : undefined,
    fitOf(evidence, samples, MOST_VALUES, 'many'),
    fitOf(evidence, samples, MOST_VALUES, 'table'),
  ];
  return fits
    .filter((fit) => fit !== undefined)
    .sort((a, b) => b.share - a.share)
    .at(0);
}

/** True if it would only ever mark what the drawing shows anyway. */
function saysNothing({ world }: Evidence, { meaning, readings }: Fit): boolean {
  const { as, unit } = meaning;
  const scale = unit && 'scale' in unit ? world.scales[unit.scale] : undefined;
  return readings.every((marks) => {
    if (isLabel(meaning)) return scale?.isObvious?.(Number(marks[0].id));
    const hasValues = as === 'table' && marks.some(({ note }) => note);
    return !hasValues && String(marks.map(({ id }) => id)) === String(world.everything);
  });
}

function guessFrom(
  evidence: Evidence,
  variable: Variable,
  samples: readonly Sample[],
  { best, others }: Fits,
): Guess {
  const readings = best?.readings ?? [];
  const paths = samples.map((sample) => inputPathOf(evidence, sample));
  const varies = new Set(readings.map((marks) => JSON.stringify(marks))).size > 1;
  const isInput = paths.every(Boolean);
  const sorts = new Set(readings.flat().map(({ sort }) => sort));
  const offer = (...meanings: Meaning[]): Guess => ({
    meanings,
    sorts,
    varies,
    firstMarks: readings[0] ?? [],
    isInput,
  });

  if (evidence.answer.isHeldBy(variable))
    return offer({ as: 'answer', label: evidence.world.answerWord }, HIDDEN);
  if (beginsAsBoard(evidence, samples)) {
    const boards = new Set(samples.map(({ value, state }) => String(numbersOf(value, state))));
    return boards.size > 1 ? offer({ as: 'board', label: 'board' }, HIDDEN) : offer();
  }
  // The drawing is already a picture of the input.
  const isKeyed = samples.some(({ value, state }) => objectOf(value, state)?.keys);
  const isChanged = samples.some(
    ({ value }) => isReference(value) && evidence.survey.changes[value[0]].length > 1,
  );
  const isArgument = paths.every((path) => path?.length === 1);
  if (!(best && isLabel(best.meaning)) && isInput && (isKeyed || (isArgument && !isChanged)))
    return offer();

  if (isInput && best?.meaning.as === 'table') return offer();

  const rest = others
    .map(({ meaning }) => meaning)
    .filter(({ label }) => label !== best?.meaning.label);
  if (!best) return rest.length > 0 ? offer(HIDDEN, ...rest) : offer();
  return saysNothing(evidence, best)
    ? offer(HIDDEN, best.meaning, ...rest)
    : offer(best.meaning, ...rest, HIDDEN);
}

/** Leaves out the variables that nothing in the drawing could stand for. */
export function guessMeanings(evidence: Evidence): Map<Variable, Guess> {
  const { survey } = evidence;
  const units = new Units(evidence);
  const guesses = new Map<Variable, Guess>();

  function guessEach(
    find: (variable: Variable, samples: readonly Sample[]) => Fits | undefined,
  ): void {
    for (const variable of survey.variables.filter((each) => !guesses.has(each))) {
      // None and infinity stand for "nothing yet".
      const samples = survey
        .samplesOf(variable)
        .filter(({ value }) => typeof value !== 'object' || isReference(value));
      const fits = samples.length > 0 ? find(variable, samples) : undefined;
      if (fits?.best) units.addList(variable, fits.best.meaning, samples[samples.length - 1]);
      if (fits) guesses.set(variable, guessFrom(evidence, variable, samples, fits));
    }
  }

  // Things first, then lists of numbers, then numbers: each can be an index into those before.
  guessEach((variable, samples) => {
    const best = recognise(evidence, units, variable, samples);
    return best && { best, others: [] };
  });
  guessEach((variable, samples) =>
    variable.numbers.length > 0 ? undefined : units.fitsOfList(variable, samples),
  );
  guessEach((variable, samples) => units.fitsOfNumber(variable, samples));

  return new Map(
    survey.variables.flatMap((variable) => {
      const guess = guesses.get(variable);
      return guess?.meanings.length ? [[variable, guess]] : [];
    }),
  );
}
