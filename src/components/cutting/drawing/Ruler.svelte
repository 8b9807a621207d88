<script lang="ts">
  import { countsMinutes } from '$lib/cutting/unit.ts';
  import { textWidth, type Layout } from './layout.ts';
  import type { Tag } from './marks.ts';
  import { roundPositions, tickLabel } from './ruler-ticks.ts';

  let { layout, tags }: { layout: Layout; tags: readonly Tag[] } = $props();

  const { range, unit, x, width, cell, top, floor } = $derived(layout);
  const halfOf = (at: number): number => textWidth(tickLabel(at, unit)) / 2;
  const widest = $derived(
    Math.max(halfOf(range.start), halfOf(range.end), unit === 'date-time' ? halfOf(0) * 0.8 : 0),
  );
  const numbered = $derived(roundPositions(range, unit, Math.max(2, width / (widest * 3 + 8))));
  const notched = $derived.by(() => {
    if (!countsMinutes(unit)) {
      return cell >= 5 ? roundPositions(range, unit, range.end - range.start + 1) : numbered;
    }
    return [...new Set([...numbered, ...roundPositions(range, unit, width / 12)])];
  });

  function isClear(at: number): boolean {
    const half = halfOf(at);
    return (
      x(at) >= half &&
      x(at) <= width - half &&
      tags.every((tag) => tag.tier !== 0 || Math.abs(tag.centre - x(at)) > tag.half + half + 3)
    );
  }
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
    {tickLabel(at, unit)}
  </text>
{/each}
