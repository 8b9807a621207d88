import { faultyProof, type ProofExercise, type ProofLine } from '../../exercise/faulty-proof.ts';
import { fallLevels } from '../algorithms/fast/heights.ts';
import { harmlessGaps } from '../algorithms/swaps.ts';
import { FULL, tableOf } from '../deck.ts';
import { deal } from '../examples/deal.ts';
import { overlap, type Sequence } from '../table.ts';
import { clearPairs } from './shared/clear-pairs.ts';

/** What makes each wrong line fail on the example itself. All are patterns. */
interface Cast {
  /** Clear neighbours that land in different layers. */
  readonly swapped: Sequence;
  /** Overlaps patterns in two different layers below it. */
  readonly blocked: number;
  /** The first is clear of the second, but is held above it. */
  readonly held: Sequence;
}

const SIZE = 6;
const MAX_LAYERS = 4;

export function castOf(sequence: Sequence): Cast | undefined {
  const table = tableOf(FULL);
  const levels = fallLevels(sequence, table);
  const levelOf = (pattern: number): number => levels[sequence.indexOf(pattern)];
  const below = (pattern: number, overlaps: boolean): number[] =>
    sequence
      .slice(0, sequence.indexOf(pattern))
      .filter(
        (other) => levelOf(other) < levelOf(pattern) && overlap(table, pattern, other) === overlaps,
      );
  const gap = harmlessGaps(sequence, table).find((at) => levels[at] !== levels[at + 1]);
  const blocked = sequence.find((pattern) => new Set(below(pattern, true).map(levelOf)).size > 1);
  const held = sequence.find((pattern) => below(pattern, false).length > 0);
  if (gap === undefined || blocked === undefined || held === undefined) return undefined;
  if (Math.max(...levels) >= MAX_LAYERS) return undefined;
  return { swapped: sequence.slice(gap, gap + 2), blocked, held: [held, below(held, false)[0]] };
}

const line = (text: string, because: string, ...faults: [string, string][]): ProofLine => ({
  text,
  because,
  faults: faults.map(([text, because]) => ({ text, because })),
});

const linesFor = ({ swapped: [x, y], blocked, held }: Cast): ProofLine[] => [
  line(
    'A pattern lands just above the highest earlier pattern that it overlaps, or else at the bottom.',
    'That is the first thing that it hits on its way down.',
    [
      'A pattern lands just above the lowest earlier pattern that it overlaps, or else at the bottom.',
      `To get there, ${blocked} would have to fall through another pattern that it overlaps.`,
    ],
  ),
  line(
    `Swap any two clear neighbours, such as ${x} and ${y}. Each still comes after the same patterns that it overlaps.`,
    'Each has passed only the other, which it does not overlap.',
    [
      `Swap any two clear neighbours, such as ${x} and ${y}. Each still comes after just the same patterns as before.`,
      `${y} came after ${x}, and now it does not.`,
    ],
    [
      `Swap any two neighbours, such as ${x} and ${y}. Each still comes after the same patterns that it overlaps.`,
      'That holds only if the two are clear of each other.',
    ],
  ),
  line(
    `So ${x} and ${y} each land where they did before, and so does every other pattern.`,
    'Each pattern still has the same things in its way, at the same heights.',
    [
      `So ${x} and ${y} change layers with each other, and every other pattern stays.`,
      'Neither was in the other’s way, so neither moves.',
    ],
    [
      `So ${x} and ${y} land in one layer together, and every other pattern stays.`,
      'They are in different layers, before the swap and after it.',
    ],
  ),
  line(
    'Sequences of one stack differ only by harmless swaps, so they always get the same layers.',
    'If one harmless swap changes nothing, neither do many.',
    [
      'Sequences of one stack differ by just one harmless swap, so they get the same layers.',
      'It can take many swaps to turn one into the other.',
    ],
    [
      'Sequences with the same patterns differ only by harmless swaps, so they get the same layers.',
      'Two patterns that overlap make a different stack when they change places.',
    ],
  ),
  line(
    'Now the other half. A pattern falls past only patterns that it is clear of, so its fall is a series of harmless swaps.',
    'It stops as soon as it meets one that it overlaps.',
    [
      'Now the other half. A pattern falls past all earlier patterns that it is clear of, so its fall is a series of harmless swaps.',
      `${held[0]} is clear of ${held[1]}, but something else stops it first.`,
    ],
  ),
  line(
    'Sorting a layer takes only harmless swaps too, because no two patterns in a layer overlap.',
    'A pattern enters a layer only if it is clear of everything there.',
    [
      'Sorting a layer takes only harmless swaps too, because nothing in it overlaps the layer below.',
      'Each pattern above the bottom does overlap something in the layer below. That is what stopped it.',
    ],
  ),
  line(
    'So if two sequences get the same layers, harmless swaps lead from one to the other.',
    'Swap from the first to the layers, and then backwards to the second.',
    [
      'So if two sequences get equally many layers, harmless swaps lead from one to the other.',
      'Two patterns that overlap make two layers either way round, but no harmless swap joins those sequences.',
    ],
    [
      'So if two sequences show the same picture, harmless swaps lead from one to the other.',
      'Put the top pattern down twice. The picture is the same, but no swap makes a sequence longer.',
    ],
  ),
];

export const checkTheProof: ProofExercise<Sequence> = faultyProof(
  'layering-check-the-proof',
  'Check the proof about falling',
  (random) => {
    const example = deal(FULL, SIZE, random, (dealt) => castOf(dealt) !== undefined);
    return {
      example,
      claim: `two sequences fall into the same layers exactly when they make the same stack. The example is ${example.join(', ')}. ${clearPairs(example)}`,
      lines: linesFor(castOf(example) as Cast),
      hint: 'Test each line on the example. Look closely at small words such as “any”, “all” and “same”.',
    };
  },
);
