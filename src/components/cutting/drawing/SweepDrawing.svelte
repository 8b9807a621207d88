<script lang="ts">
  import type { Level } from '$lib/cutting/level.ts';
  import type { SweepStep } from '$lib/cutting/algorithms/sort-then-sweep.ts';
  import Board from './Board.svelte';
  import { marksOf, type CutMark } from './marks.ts';
  import Ribbon from './Ribbon.svelte';

  let { level, step }: { level: Level; step: SweepStep } = $props();

  /** Each list has a heading, which takes this many rows. */
  const heading = $derived(Math.max(1.2, level.length / 7.5));
  const firstSorted = $derived(level.length + 2 * heading);
  const inHand = $derived(step.label === 'record' ? undefined : step.sorted[step.at]);
  const cuts: CutMark[] = $derived([
    ...marksOf(step.cuts),
    ...(step.cut === undefined ? [] : [{ id: 'trial', at: step.cut, look: 'trial' } as const]),
  ]);
</script>

<Board
  segments={level}
  {cuts}
  melts
  height={420}
  rows={firstSorted + level.length}
  firstCutRow={firstSorted}
  rowOf={(segment, index) =>
    index < step.sorted.length ? firstSorted + step.sorted.indexOf(segment) : heading + index}
  lookOf={(segment) => (segment === inHand ? 'current' : 'plain')}
>
  {#snippet under(layout)}
    {const { y, width } = $derived(layout)}
    {const divide = $derived(y(heading + level.length - 0.3))}
    <text class="halo" y={y(heading - 0.5) - 5}>As they came</text>
    <line x2={width} y1={divide} y2={divide} stroke="var(--line-strong)" />
    <text class="halo" y={divide + 14}>Sorted by start</text>
    {#each level.slice(0, step.sorted.length) as segment, index (index)}
      <Ribbon {segment} {index} {layout} row={heading + index} look="faint" />
    {/each}
  {/snippet}
</Board>

<style>
  text {
    fill: var(--ink-soft);
    font-size: 12px;
    font-weight: 700;
    letter-spacing: 0.04em;
  }
</style>
