<script lang="ts" module>
  export interface RowLayout {
    readonly width: number;
    readonly height: number;
    readonly cell: number;
    /** The upper edge of the row. */
    readonly top: number;
    /** The middle of a cut, or undefined if it is not on show. */
    x(cut: number): number | undefined;
  }
  export const ROW_HEIGHT = 30;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Loss } from '$lib/cutting/examples/lost-games.ts';
  import { formatNumber } from '$lib/words.ts';
  import { clamp, textWidth } from '../layout.ts';

  interface Props {
    loss: Loss;
    /** The cuts that must be on show, besides the fatal one. A long game is cropped to them. */
    shown: readonly number[];
    height: number;
    over?: Snippet<[RowLayout]>;
  }

  let { loss, shown, height, over }: Props = $props();
  const [SHORT_GAME, MARGIN, ROOM_BELOW] = [20, 14, 42];

  const { count, fatal } = $derived(loss);
  const [first, last] = $derived.by(() => {
    const wanted = count <= SHORT_GAME ? [0, count] : [fatal - 4, fatal + 3];
    const all = [...wanted.map((cut) => clamp(cut, 0, count)), ...shown];
    return [Math.min(...all), Math.max(...all)];
  });
  const top = $derived(height - ROOM_BELOW - ROW_HEIGHT);
</script>

<!-- Every cut's answer, which a search never gets to see all at once. -->
<Stage label="The answer is yes up to cut {fatal - 1}, and no from cut {fatal} on." {height}>
  {#snippet children({ width })}
    {const cell = $derived((width - 2 * MARGIN) / (last - first + 1))}
    {const middle = (cut: number): number => MARGIN + (cut - first + 0.5) * cell}
    {const edge = $derived(middle(fatal - 0.5))}
    {const stride = $derived(Math.ceil((textWidth(formatNumber(last)) + 8) / cell))}
    <rect class="yes" x={MARGIN} y={top} width={edge - MARGIN} height={ROW_HEIGHT} />
    <rect class="no" x={edge} y={top} width={width - MARGIN - edge} height={ROW_HEIGHT} />
    {#each { length: cell < 12 ? 0 : last - first + 1 }, at (at)}
      {const x = $derived(middle(first + at))}
      <path class="gap" d="M{x + cell / 2} {top}v{ROW_HEIGHT}" />
      <text class={first + at < fatal ? 'tick' : 'cross'} {x} y={top + 19}>
        {first + at < fatal ? '✓' : '✗'}
      </text>
    {/each}
    {#each { length: Math.floor((last - first) / stride) + 1 }, at (at)}
      <text x={middle(first + at * stride)} y={top + ROW_HEIGHT + 14}>
        {formatNumber(first + at * stride)}
      </text>
    {/each}
    <rect class="fatal" x={edge} y={top} width={Math.max(1, cell)} height={ROW_HEIGHT} />
    <text class="cross" x={clamp(middle(fatal), 60, width - 60)} y={height - 8}>
      The fatal cut: {formatNumber(fatal)}
    </text>
    {@render over?.({
      width,
      height,
      cell,
      top,
      x: (cut) => (cut >= first && cut <= last ? middle(cut) : undefined),
    })}
  {/snippet}
</Stage>

<style>
  text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
  .yes {
    fill: var(--done-wash);
  }
  .no {
    fill: var(--rejected-wash);
  }
  .gap {
    stroke: var(--card);
    stroke-width: 1.5;
  }
  .tick {
    fill: var(--done);
  }
  .cross {
    fill: var(--rejected);
    font-weight: 700;
  }
  .fatal {
    fill: none;
    stroke: var(--rejected);
    stroke-width: 2;
  }
</style>
