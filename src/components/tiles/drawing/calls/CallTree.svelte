<script lang="ts" module>
  export type CallState =
    'plain' | 'later' | 'planned' | 'waiting' | 'current' | 'done' | 'rejected';
</script>

<script lang="ts">
  import { cutOf } from '$lib/tiles/algorithms/find-tile.ts';
  import { deepest, type Part } from '$lib/tiles/algorithms/share-out.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import { treeLayout } from '../split/tree-layout.ts';

  interface Props {
    parts: readonly Part[];
    box: Rect;
    stateOf?: (part: Part) => CallState;
    /** With no text, a node shows which way its cut runs. */
    textOf?: (part: Part) => string | undefined;
    /** The box has room down to this depth, however deep the tree is so far. */
    depth?: number;
  }

  let {
    parts,
    box,
    stateOf = () => 'plain',
    textOf = ({ share }) => String(share),
    depth = deepest(parts),
  }: Props = $props();

  const [LARGEST, SMALLEST_WITH_TEXT] = [14, 8];
  const row = $derived(box.height / (depth + 1));
  const { points, size } = $derived(
    treeLayout(parts, { ...box, height: row * (deepest(parts) + 1) }),
  );
  const radius = $derived(Math.max(2, Math.min(LARGEST, size * 0.57)));
</script>

<g data-mark="tree">
  {#each parts as part (part.id)}
    {#if part.parent !== undefined}
      {const [from, to] = $derived([points[part.parent], points[part.id]])}
      <path class={['branch', stateOf(part)]} d="M{from.x} {from.y}L{to.x} {to.y}" />
    {/if}
  {/each}
  {#each parts as part (part.id)}
    {const text = $derived(textOf(part))}
    {const state = $derived(stateOf(part))}
    <g class={state} transform="translate({points[part.id].x} {points[part.id].y})">
      <!-- A call that has returned is a square, so that it differs without colour too. -->
      <rect
        x={-radius}
        y={-radius}
        width={2 * radius}
        height={2 * radius}
        rx={state === 'done' ? 3 : radius}
      />
      {#if radius < SMALLEST_WITH_TEXT || state === 'later'}
        <!-- Nothing is written. -->
      {:else if text !== undefined}
        <text y="4.3">{text}</text>
      {:else}
        <path class="cut" d={cutOf(parts, part)?.kind === 'vertical' ? 'M0 -6v12' : 'M-6 0h12'} />
      {/if}
    </g>
  {/each}
</g>

<style>
  .branch,
  rect {
    stroke: var(--colour, var(--line-strong));
    stroke-width: var(--thickness, 1.3);
  }
  rect {
    fill: var(--wash, var(--card));
  }
  .later {
    --colour: var(--line);
  }
  .planned {
    stroke-dasharray: 2 3;
  }
  .waiting {
    --colour: var(--waiting);
    --wash: var(--waiting-wash);
    --thickness: 2;
  }
  .waiting rect {
    stroke-dasharray: 4 2;
  }
  .current {
    --colour: var(--current);
    --wash: var(--current-wash);
    --thickness: 3.5;
  }
  .branch:is(.waiting, .current) {
    stroke: var(--current);
    stroke-width: 3.5;
  }
  .done {
    --colour: var(--done);
    --wash: var(--done-wash);
  }
  .rejected {
    --colour: var(--rejected);
    --wash: var(--rejected-wash);
    --thickness: 3.5;
  }
  .cut {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  text {
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
