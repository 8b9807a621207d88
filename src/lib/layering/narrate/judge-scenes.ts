import { record } from '../../trace.ts';
import { count, list } from '../../words.ts';
import { nameOf, tableOf, type Deck } from '../deck.ts';
import { judge, onTopLevels, type CompareStep, type JudgeStep } from '../algorithms/on-top.ts';
import { samePicture } from '../picture.ts';
import type { Pair } from '../schemas.ts';
import { layersOf, showLayers, showSequence, type Pile } from '../algorithms/steps.ts';
import { overlap } from '../table.ts';

export interface JudgeScene {
  readonly label: JudgeStep['label'];
  readonly deck: Deck;
  /** The target's pile and the player's, and which of them is being layered. */
  readonly piles: readonly Pile[];
  readonly active: number;
  /** False if the second stack is not the reader's work, and must not be called theirs. */
  readonly isYours: boolean;
  readonly comparison?: CompareStep;
}

export function judgeScenes({ deck, stacks }: Pair, isYours = true): JudgeScene[] {
  const table = tableOf(deck);
  let piles: Pile[] = stacks.map((sequence) => ({
    sequence,
    levels: onTopLevels(sequence, table),
    placed: 0,
  }));
  let active = -1;
  return record(judge(...stacks, table)).steps.map((step) => {
    if ('flat' in step)
      return { label: step.label, deck, piles, active, isYours, comparison: step };
    if (step.label === 'start') active++;
    piles = piles.map((pile, side) => (side === active ? step : pile));
    return { label: step.label, deck, piles, active, isYours };
  });
}

function narrateComparison({ deck, piles, isYours }: JudgeScene, step: CompareStep): string {
  const { label, flat, place, same } = step;
  const second = isYours ? 'yours' : 'the other';
  if (label === 'flatten') {
    return `Read the layers from the bottom up: the target gives ${showSequence(flat[0])} and ${second} gives ${showSequence(flat[1])}.`;
  }
  const [wanted, built] = flat.map((sequence) => sequence[place] ?? 'nothing');
  if (label === 'compare') return `Place ${place + 1} holds ${wanted} in both lists.`;
  if (same) return 'Every place agrees, so the rule says yes: the stacks are the same.';
  const isUnfair = samePicture(deck, piles[0].sequence, piles[1].sequence);
  const protest = isUnfair ? ' And yet the pictures match!' : '';
  return `At place ${place + 1} the target has ${wanted} and ${second} has ${built}, so the rule says no.${protest}`;
}

export function narrateJudge(scene: JudgeScene): string {
  const { label, deck, piles, active, isYours, comparison } = scene;
  if (comparison) return narrateComparison(scene, comparison);
  const { sequence, placed } = piles[active];
  const layers = layersOf(piles[active]);
  const top = layers.at(-1) ?? [];
  if (label === 'start') {
    const second = isYours ? 'Now your sequence' : 'Now another sequence';
    return `${active ? second : 'First the target'}: ${showSequence(sequence)}.`;
  }
  if (label === 'sort') {
    return `That made ${count(layers.length, 'layer')}. Sort each, smallest first: ${showLayers(layers)}.`;
  }
  if (label === 'next') {
    const below = top.length > 0 ? `The top layer holds ${list(top)}.` : 'There is no layer yet.';
    return `Next is ${nameOf(deck, sequence[placed])}. ${below}`;
  }
  const pattern = sequence[placed - 1];
  const name = nameOf(deck, pattern);
  if (label === 'join') {
    return `${name} is clear of ${list(top.slice(0, -1))}, so it joins layer ${layers.length}.`;
  }
  const blockers = layers.at(-2)?.filter((other) => overlap(tableOf(deck), pattern, other));
  const reason = blockers ? ` overlaps ${list(blockers)}, so it` : '';
  return `${name}${reason} starts layer ${layers.length}.`;
}
