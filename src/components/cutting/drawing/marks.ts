import { showPosition } from '$lib/cutting/unit.ts';
import { clamp, textWidth, type Layout } from './layout.ts';

/** `chosen` looks like `current`, but only helps with editing, so a saved picture leaves it out. */
export type RibbonLook = 'plain' | 'current' | 'chosen' | 'star' | 'missed' | 'faint';

export interface CutMark {
  /** A cut that keeps its id glides to its new place. */
  readonly id: string | number;
  readonly at: number;
  /** `made` and `fatal` cuts melt ribbons. `better` shows another answer beside this one. */
  readonly look: 'made' | 'fatal' | 'trial' | 'refused' | 'better';
}

export interface Tag extends CutMark {
  readonly text: string;
  readonly centre: number;
  readonly half: number;
  /** 0 on the ruler, 1 under it, and -1 if neither has room. */
  readonly tier: number;
}

export const marksOf = (cuts: readonly number[], look: CutMark['look'] = 'made'): CutMark[] =>
  cuts.map((at, index) => ({ id: `${look}${index}`, at, look }));

/** Gives each cut's number a place where it covers no other. */
export function placeTags(cuts: readonly CutMark[], { x, width, unit }: Layout): Tag[] {
  const tags: Tag[] = [];
  for (const cut of cuts) {
    const text = (['fatal', 'refused'].includes(cut.look) ? '×' : '') + showPosition(cut.at, unit);
    const half = textWidth(text) / 2 + 5;
    const centre = clamp(x(cut.at), half, width - half);
    const isFree = (tier: number): boolean =>
      tags.every((tag) => tag.tier !== tier || Math.abs(tag.centre - centre) > tag.half + half);
    tags.push({ ...cut, text, centre, half, tier: [0, 1].findIndex(isFree) });
  }
  return tags;
}

export const refusedMark = (at: number | undefined): CutMark[] =>
  marksOf(at === undefined ? [] : [at], 'refused');
