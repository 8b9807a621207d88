import { formatNumber } from '../../words.ts';
import { letter, ratioText } from './names.ts';
import { stretch, widening, type Size } from '../rect.ts';

/** What stretching `clip` into `place` does to a circle. */
export function stretchText(clip: Size, place: Size): string {
  const across = formatNumber(place.width / clip.width, 2);
  const down = formatNumber(place.height / clip.height, 2);
  const times = ratioText(stretch(clip, place));
  const shape = widening(clip, place) > 1 ? 'wide as it is tall' : 'tall as it is wide';
  const circle = times === '1' ? 'stays round' : `comes out ${times} times as ${shape}`;
  return `Widths are multiplied by ${across} and heights by ${down}, so a circle ${circle}.`;
}

export function narrateTile(tiles: readonly Size[], place: number, piece: number): string {
  return place === piece
    ? `Tile ${letter(place)} shows its true piece, so nothing is stretched.`
    : `Tile ${letter(place)} shows the piece that belongs in ${letter(piece)}. ${stretchText(tiles[piece], tiles[place])}`;
}
