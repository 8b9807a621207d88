import { count, formatNumber } from '../../words.ts';
import { sizeText } from './names.ts';
import { area, type Rect, type Side } from '../rect.ts';
import type { SplitSettings } from '../settings.ts';
import { bandEnds, BORDERS_TO_SPLIT, canSplit, type SplitStep } from '../algorithms/split.ts';

export const tilesAt = (step: SplitStep): number => (step.made + 1) / 2;

/** Cut short, not rounded, so that 0.7996 does not appear to be outside the band. */
export const fractionText = (fraction: number): string =>
  (Math.floor(fraction * 1e4) / 1e4).toFixed(4);

function whyThisTile(tile: Rect, { order }: SplitSettings): string {
  if (order === 'random')
    return `Take any tile that can be split. Chance picks the ${sizeText(tile)} one.`;
  if (order === 'newest')
    return `Take the newest tile that can be split: the ${sizeText(tile)} one.`;
  return `Take the largest tile that can be split: ${sizeText(tile)}, which is ${count(area(tile), 'pixel')}.`;
}

function whyThisSide(tile: Rect, side: Side, settings: SplitSettings): string {
  const cut = `cut across its ${side}, ${tile[side]}`;
  if (settings.side === 'any') {
    return Math.min(tile.width, tile.height) < BORDERS_TO_SPLIT * settings.border
      ? `Only one side is long enough, so ${cut}.`
      : `Either side will do. A coin says to ${cut}.`;
  }
  if (tile.width === tile.height) return `It is square. A tie goes to the width, so ${cut}.`;
  return `It is ${side === 'width' ? 'wider than it is tall' : 'taller than it is wide'}, so ${cut}.`;
}

function whereInBand(length: number, fraction: number, band: number): string {
  if (band === 0) return 'A band of 0% leaves no choice: the fraction is one half.';
  const [from, to] = bandEnds(band).map((end) => formatNumber(end * length, 1).replace('.0', ''));
  const room =
    band === 100
      ? 'With no band, the cut may fall anywhere'
      : `The middle ${band}% runs from ${from} to ${to}`;
  return `${room}. The random fraction is ${fractionText(fraction)}.`;
}

export function narrateSplit(step: SplitStep, settings: SplitSettings): string {
  const { label, tile = step.nodes[0], side = 'width', fraction = 0, at = 0 } = step;
  const least = BORDERS_TO_SPLIT * settings.border;
  switch (label) {
    case 'start':
      return `The whole picture is one tile, ${sizeText(tile)}. ${canSplit(tile, settings.border) ? `We want ${settings.tiles}.` : 'It is too small to split.'}`;
    case 'choose':
      return whyThisTile(tile, settings);
    case 'side':
      return whyThisSide(tile, side, settings);
    case 'band':
      return whereInBand(tile[side], fraction, settings.band);
    case 'cut': {
      const rounding =
        fraction * tile[side] < 1 ? 'would leave no pixel, so cut at' : 'rounds down to';
      return `${fractionText(fraction)} of ${tile[side]} ${rounding} ${at}. The parts get ${at} and ${tile[side] - at}, and now there are ${tilesAt(step)} tiles.`;
    }
    case 'too-small':
      return `The ${sizeText(tile)} part has no side as long as 5 × ${settings.border} = ${least}. It will not be split again.`;
    case 'done':
      return tilesAt(step) < settings.tiles
        ? `Every tile is now under ${least} both ways, so we stop at ${tilesAt(step)} of the ${settings.tiles} we wanted.`
        : `${count(tilesAt(step) - 1, 'cut')} made ${tilesAt(step)} tiles. They are the leaves of the tree.`;
  }
}
