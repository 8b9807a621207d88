import { record } from '../../trace.ts';
import { list } from '../../words.ts';
import { nameOf, tableOf, type Deck } from '../deck.ts';
import { fall, type FallStep } from '../algorithms/falling.ts';
import { onTopLevels } from '../algorithms/on-top.ts';
import type { Stack } from '../schemas.ts';
import { layersOf, showLayers, showSequence, type Pile } from '../algorithms/steps.ts';
import { overlap } from '../table.ts';

export interface FallScene extends FallStep {
  readonly deck: Deck;
  /** How far layer-on-top has got with the same sequence. */
  readonly onTop: Pile;
}

export function fallScenes({ deck, sequence }: Stack): FallScene[] {
  const table = tableOf(deck);
  const levels = onTopLevels(sequence, table);
  return record(fall(sequence, table)).steps.map((step) => {
    const placed = step.placed + Number(step.label === 'fall');
    const hanging = step.label === 'next' ? (levels[placed - 1] ?? -1) + 1 : undefined;
    return { ...step, deck, onTop: { sequence, levels, placed, hanging, sorted: step.sorted } };
  });
}

function narrateFall(scene: FallScene): string {
  const { label, deck, sequence, table, placed, levels, hanging = 0 } = scene;
  const layers = layersOf(scene);
  if (label === 'start') return `The sequence is ${showSequence(sequence)}. No layers yet.`;
  if (label === 'sort') return `Every pattern has landed, in the layers ${showLayers(layers)}.`;
  if (label === 'next') return `Next is ${nameOf(deck, sequence[placed])}. How far can it fall?`;
  if (label === 'fall') {
    const name = nameOf(deck, sequence[placed]);
    return `${name} is clear of ${list(layers[hanging])}, so it falls into layer ${hanging + 1}.`;
  }
  const [pattern, level] = [sequence[placed - 1], levels[placed - 1]];
  if (level === 0) return `${nameOf(deck, pattern)} has reached the bottom, and stays in layer 1.`;
  const blockers = layers[level - 1].filter((other) => overlap(table, pattern, other));
  return `${nameOf(deck, pattern)} overlaps the ${list(blockers)} below it, so it stops in layer ${level + 1}.`;
}

/** The falling rule's sentence, and a word on layer-on-top wherever the two part company. */
export function narrateBoth(scene: FallScene): string {
  const { label, placed, levels, onTop } = scene;
  const sentence = narrateFall(scene);
  if (label === 'sort') {
    const other = showLayers(layersOf(onTop));
    const agree = other === showLayers(layersOf(scene));
    return `${sentence} Layer-on-top ${agree ? 'agrees this time' : `made ${other}`}.`;
  }
  const left = onTop.levels[placed - 1];
  if (label !== 'land' || left === levels[placed - 1]) return sentence;
  return `${sentence} Layer-on-top left it in layer ${left + 1}.`;
}
