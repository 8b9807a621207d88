<script lang="ts">
  import { ticks } from 'd3-array';
  import { textWidth, type Layout } from './layout.ts';
  import type { Tag } from './marks.ts';

  let { layout, tags }: { layout: Layout; tags: readonly Tag[] } = $props();

  const { range, x, width, cell, top, floor } = $derived(layout);
  const half = $derived(Math.max(textWidth(range.start), textWidth(range.end)) / 2);
  const whole = (amount: number): number[] =>
    ticks(range.start, range.end, amount).filter(Number.isInteger);
  const numbered = $derived(whole(Math.max(2, width / (half * 3 + 8))));
  const notched = $derived(cell >= 5 ? whole(range.end - range.start + 1) : numbered);
  const isClear = (at: number): boolean =>
    x(at) >= half &&
    x(at) <= width - half &&
    tags.every((tag) => tag.tier !== 0 || Math.abs(tag.centre - x(at)) > tag.half + half + 3);
</script>

<path
  d={notched.map((at) => `M${x(at)} ${top}V${floor}`).join('')}
  stroke="var(--line)"
  opacity="0.5"
/>
<rect y={floor} {width} height="24" rx="4" fill="var(--well)" stroke="var(--line)" />
<path d={notched.map((at) => `M${x(at)} ${floor}v6`).join('')} stroke="var(--line-strong)" />
{#each numbered.filter(isClear) as at (at)}
  <text x={x(at)} y={floor + 19} font-size="12" text-anchor="middle" fill="var(--ink-soft)">
    {at}
  </text>
{/each}
