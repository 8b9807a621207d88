import { createRandom, deriveSeed } from '../../random.ts';
import { inOrder, withCycles } from '../algorithms/cycles.ts';
import { usualSettings } from '../examples/pictures.ts';
import { area, aspectRatio, stretch, type Rect } from '../rect.ts';
import { USUAL_BAND, type SplitSettings } from '../settings.ts';
import { splitPicture } from '../algorithms/split.ts';

export interface Rule extends Pick<SplitSettings, 'side' | 'band'> {
  readonly name: string;
}

export const RULES: readonly Rule[] = [
  { name: 'Longer side, middle 60%', side: 'longer', band: USUAL_BAND },
  { name: 'Any side, middle 60%', side: 'any', band: USUAL_BAND },
  { name: 'Longer side, no band', side: 'longer', band: 100 },
  { name: 'Any side, no band', side: 'any', band: 100 },
];

export interface Distortion {
  /** The aspect ratio of the thinnest tile. */
  readonly ratio: number;
  /** The smallest tile's area, in per cent of an equal share of the picture. */
  readonly smallest: number;
  /** The median stretch of a piece, once shuffled. */
  readonly stretch: number;
}

export interface MeasuredBoard extends Distortion {
  readonly settings: SplitSettings;
  readonly tiles: readonly Rect[];
  readonly shows: readonly number[];
}

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The board that a rule makes from a seed, with every piece moved to some other tile. */
export function measureBoard({ side, band }: Rule, wanted: number, seed: number): MeasuredBoard {
  const settings = { ...usualSettings(wanted, seed), side, band };
  const tiles = splitPicture(settings);
  const places = createRandom(deriveSeed(seed, 'shuffle')).shuffled(inOrder(tiles.length));
  const shows = withCycles([tiles.length], places);
  return {
    settings,
    tiles,
    shows,
    ratio: Math.max(...tiles.map(aspectRatio)),
    smallest: (100 * Math.min(...tiles.map(area)) * tiles.length) / area(settings),
    stretch: median(shows.map((piece, place) => stretch(tiles[piece], tiles[place]))),
  };
}
