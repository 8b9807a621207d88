/** One of the blocks that a lesson is a list of. */
export interface Block {
  /** A `wide` block, such as an exercise, a cell or a fold, is never beside a figure. */
  kind: 'text' | 'heading' | 'figure' | 'wide';
  /** The figure that it is, or that its first cue points at. */
  figure?: string;
}

/** A figure, and the blocks from `start` up to `end` that are about it. */
export interface Scene {
  figure: string;
  start: number;
  end: number;
  /** On a phone the figure comes before this block, so that all its cues are under it. */
  figureAt: number;
  /** Where the lesson put the figure. Undefined if the scene borrows it from another. */
  home?: number;
}

const isPlainText = (block?: Block): boolean => block?.kind === 'text' && !block.figure;

/** Each run of figures and cues that name one figure, with only prose between them. */
function cores(blocks: readonly Block[]): Scene[] {
  const scenes: Scene[] = [];
  let open: Scene | undefined;
  blocks.forEach(({ kind, figure }, at) => {
    if (kind === 'wide') open = undefined;
    if (kind === 'wide' || !figure) return;
    if (open?.figure !== figure) {
      open = { figure, start: at, end: at, figureAt: at };
      scenes.push(open);
    }
    open.end = at + 1;
    if (kind === 'figure') open.home = at;
  });
  return scenes;
}

/** Back to its heading. Prose that follows another scene is about that one, but for its last block. */
function widenBack(scene: Scene, blocks: readonly Block[], previousEnd: number | undefined): void {
  let start = scene.start;
  while (start !== previousEnd && isPlainText(blocks[start - 1])) start--;
  if (start === previousEnd) {
    const needsLead = scene.start === scene.home && start < scene.start;
    scene.start -= Number(needsLead);
    return;
  }
  while (start !== previousEnd && blocks[start - 1]?.kind === 'heading') start--;
  scene.start = start;
}

/** On to the next heading, exercise or scene. */
function widenOn(scene: Scene, blocks: readonly Block[], nextStart: number | undefined): void {
  while (scene.end !== nextStart && isPlainText(blocks[scene.end])) scene.end++;
}

/** Which prose goes with which figure. The scenes are in order, and do not overlap. */
export function planScenes(blocks: readonly Block[]): Scene[] {
  const scenes = cores(blocks);
  const ends = scenes.map(({ end }) => end);
  scenes.forEach((scene, at) => widenBack(scene, blocks, ends[at - 1]));
  scenes.forEach((scene, at) => widenOn(scene, blocks, scenes[at + 1]?.start));
  return scenes;
}
