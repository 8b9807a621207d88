<script lang="ts">
  import type { Tap } from '$lib/tiles/algorithms/find-tile.ts';
  import {
    cutShare,
    deepest,
    stackAt,
    uncutParts,
    type Part,
    type Request,
  } from '$lib/tiles/algorithms/share-out.ts';
  import type { PictureName } from '$lib/tiles/examples/pictures.ts';
  import { longerSide } from '$lib/tiles/rect.ts';
  import { count, list } from '$lib/words.ts';
  import { pointerAt } from '$components/drawing/draggable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import Ring from '../cycles/Ring.svelte';
  import { builtIn } from '../picture/picture.svelte.ts';
  import Tag from '../Tag.svelte';
  import { centre, fit, inView, type Point, type View } from '../view.ts';
  import CallTree, { type CallState } from './CallTree.svelte';
  import { pictureAndTree } from './layout.ts';
  import PartsPicture from './PartsPicture.svelte';

  interface Props {
    picture: PictureName;
    parts: readonly Part[];
    stars: readonly (Tap & { limit?: number })[];
    /** The tree has room down to this depth. */
    depth: number;
    /** Written under the tree. */
    floor?: string;
    next?: Part;
    tooDeep?: Part;
    /** Where the cut of `next` would go, as its first part's share. */
    first?: number;
    onaim?: (first: number) => void;
  }

  let { picture, parts, stars, depth, floor, next, tooDeep, first, onaim }: Props = $props();

  const [FLOOR, LEVELS] = [18, 12];
  const uncut = $derived(uncutParts(parts));
  const waiting = $derived(uncut.filter((part) => part.share > 1 && part !== next));
  const planned = $derived(next && first !== undefined ? cutShare(next, first) : undefined);
  /** The tree already shows the two parts that the dashed line would make. */
  const tree = $derived([
    ...parts,
    ...(planned ?? []).map((part, which) => ({
      ...part,
      id: parts.length + which,
      parent: next?.id,
    })),
  ]);
  const levels = $derived(Math.max(depth, deepest(tree)));
  const isVertical = $derived(next && longerSide(next) === 'width');
  const path = $derived(next ? stackAt(parts, next) : []);
  const label = $derived(
    [
      `The picture is in ${count(uncut.length, 'part')}, for ${list(uncut.map(({ share }) => share))} tiles.`,
      ...(next
        ? [
            `The part to cut runs from ${next.x} to ${next.x + next.width} across, and ${next.y} to ${next.y + next.height} down.`,
          ]
        : []),
      ...stars.map(
        ({ x, y, limit }) =>
          `A star is at ${x} across and ${y} down${limit ? `, and is allowed ${count(limit, 'question')}` : ''}.`,
      ),
    ].join(' '),
  );

  function stateOf(part: Part): CallState {
    if (part.id >= parts.length) return 'planned';
    if (part === tooDeep) return 'rejected';
    if (part === next) return 'current';
    if (path.includes(part)) return 'waiting';
    return part.share === 1 ? 'done' : 'plain';
  }

  /** At an edge, because a star is often in the middle. */
  function edgeOf(part: Request, view: View): Point {
    const box = inView(view, part);
    return isVertical ? { ...centre(box), y: box.y + 15 } : { ...centre(box), x: box.x + 15 };
  }

  function aim(event: MouseEvent, part: Part, view: View): void {
    const [{ x, y }, box] = [pointerAt(event), inView(view, part)];
    const along = isVertical ? (x - box.x) / box.width : (y - box.y) / box.height;
    onaim?.(Math.max(1, Math.min(part.share - 1, Math.round(along * part.share))));
  }
</script>

<Stage {label} height={340} narrowHeight={256 + 27 * (depth + 1)}>
  {#snippet children(stage)}
    {const panes = $derived(pictureAndTree(stage, 232 / stage.height))}
    {const view = $derived(fit(parts[0], panes.picture))}
    {const box = $derived({ ...panes.tree, height: panes.tree.height - (floor ? FLOOR : 0) })}
    <PartsPicture picture={builtIn(picture)} {view} parts={uncut} faded={waiting} />
    {#if next}<Ring around={inView(view, next)} mark="current" />{/if}
    {#if tooDeep}<Ring around={inView(view, tooDeep)} mark="rejected" />{/if}
    {#each waiting as part (part.id)}
      {const { x, y } = $derived(inView(view, part))}
      <Tag at={{ x: x + 15, y: y + 15 }} text={String(part.share)} />
    {/each}
    {#if next && planned}
      {const { x, y, width, height } = $derived(inView(view, planned[1]))}
      {const d = $derived(`M${x} ${y}${isVertical ? `v${height}` : `h${width}`}`)}
      <path {d} stroke="#17161c" stroke-width="6" />
      <path {d} stroke="#fff" stroke-width="3" stroke-dasharray="6 5" />
      {#each planned as part, which (which)}<Tag
          at={edgeOf(part, view)}
          text={String(part.share)}
        />{/each}
      <!-- The slider does the same by keyboard. -->
      <rect
        {...inView(view, next)}
        class="aim"
        aria-hidden="true"
        onclick={(event) => aim(event, next, view)}
      />
    {/if}
    {#each stars as star, index (index)}
      <Tag
        at={inView(view, { ...star, width: 0, height: 0 })}
        text={star.limit ? `★${star.limit}` : '★'}
        colour="var(--current)"
      />
    {/each}
    {#each { length: levels }, level (level)}
      {const y = $derived(box.y + ((level + 1.5) * box.height) / (levels + 1))}
      <text x={box.x} y={y + 4} fill="var(--ink-soft)" font-size="12">{level + 1}</text>
      <path d="M{box.x + LEVELS} {y}h{box.width - LEVELS}" stroke="var(--line)" />
    {/each}
    <CallTree
      parts={tree}
      box={{ ...box, x: box.x + LEVELS, width: box.width - LEVELS }}
      {stateOf}
      depth={levels}
    />
    {#if floor}
      <text
        x={box.x + box.width / 2}
        y={box.y + box.height + 15}
        text-anchor="middle"
        font-weight="700"
      >
        {floor}
      </text>
    {/if}
  {/snippet}
</Stage>

<style>
  .aim {
    fill: transparent;
    cursor: crosshair;
    -webkit-tap-highlight-color: transparent;
  }
</style>
