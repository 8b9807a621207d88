import type { Rect, Size } from '$lib/tiles/rect.ts';

export interface Panes {
  readonly picture: Rect;
  readonly tree: Rect;
}

const [GAP, EDGE] = [12, 3];

/** The tree goes beside the picture, or under it on a phone, where the picture takes `share` of the height. */
export function pictureAndTree(
  { width, height, narrow }: Size & { narrow: boolean },
  share: number,
): Panes {
  if (narrow) {
    const side = Math.min(width, Math.round(height * share));
    return {
      picture: { x: 0, y: EDGE, width, height: side - EDGE },
      tree: { x: 0, y: side + GAP / 2, width, height: height - side - GAP / 2 },
    };
  }
  const side = Math.min(height - 2 * EDGE, width * 0.52);
  const y = (height - side) / 2;
  return {
    picture: { x: EDGE, y, width: side, height: side },
    tree: { x: side + GAP, y, width: width - side - GAP, height: side },
  };
}

/** The stack stands beside the picture, and the tree lies under both. */
export function withStack(
  { width, height }: Size,
  share: number,
): Panes & { readonly stack: Rect } {
  const stackWidth = width < 480 ? 112 : 150;
  const side = Math.min(height * share, width - stackWidth - GAP - EDGE);
  const left = (width - side - stackWidth - GAP) / 2;
  return {
    picture: { x: left, y: EDGE, width: side, height: side },
    stack: { x: left + side + GAP, y: EDGE, width: stackWidth, height: side },
    tree: { x: 0, y: side + GAP, width, height: height - side - GAP },
  };
}
