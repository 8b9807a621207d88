<script lang="ts">
  import { suspectsIn } from '$lib/cutting/algorithms/binary-search.ts';
  import { formatNumber } from '$lib/words.ts';
  import { clamp, textWidth } from '../layout.ts';
  import { ticksOf, type LadderLayout, type Rung } from './ladder-layout.ts';

  interface Props {
    rung: Rung;
    layout: LadderLayout;
    /** The height of the next row, which stretches the part that the answer keeps. */
    nextY?: number;
    /** The cut of a question that has no answer yet. */
    aim?: number;
    /** True to label the row with its number of suspects, and not with its bounds. */
    counted?: boolean;
    /** True if a last suspect is named as the fatal cut. */
    concludes: boolean;
  }

  let { rung, layout, nextY, aim, counted, concludes }: Props = $props();

  const { low, high, y, answer, edgeOf } = $derived(rung);
  const { left, right, barHeight } = $derived(layout);
  const top = $derived(y - barHeight / 2);
  const suspects = $derived(suspectsIn(rung));
  const isFound = $derived(suspects === 1 && concludes);
  const cut = $derived(answer?.cut ?? aim);
  const split = $derived(edgeOf(cut ?? low));
  const [from, to] = $derived(
    answer?.yes === false ? [left, split] : [answer ? split : left, right],
  );
  const look = $derived(answer ? (answer.yes ? 'yes' : 'no') : 'aim');
  const tag = $derived(`${formatNumber(cut ?? 0)} ${{ yes: 'yes', no: 'no', aim: '?' }[look]}`);
  const half = $derived(textWidth(tag) / 2 + 3);
  const tagX = $derived(clamp(split, left + half, right - half));
</script>

<g class={['rung', { latest: !answer, found: isFound }]}>
  {#if nextY !== undefined}
    {const [upper, lower] = $derived([top + barHeight, nextY - barHeight / 2])}
    <path class="stretch" d="M{from} {upper}H{to}L{right} {lower}H{left}z" />
  {/if}
  <rect class="gone" x={left} y={top} width={right - left} height={barHeight} />
  <rect class="kept" data-mark="suspects" x={from} y={top} width={to - from} height={barHeight} />
  <path class="ticks" d={ticksOf(rung, barHeight)} transform="translate(0 {top})" />
  {#if isFound}
    <text class="fatal" x={(left + right) / 2} y={y + 4}>Cut {formatNumber(high)}</text>
  {:else if cut === undefined && concludes && (right - left) / suspects > 40}
    {#each { length: suspects }, at (at)}
      <text class="name" x={edgeOf(low + at + 0.5)} y={y + 4}>{formatNumber(low + at + 1)}</text>
    {/each}
  {/if}
  {#if counted}
    <text class="count" data-mark="count" x={left - 6} y={y + 4}>{formatNumber(suspects)}</text>
    <text class="note" x={right + 6} y={y + 4}>left</text>
  {:else}
    <text class="low" data-mark={answer ? undefined : 'low'} x={left - 4} y={y + 4}>
      {formatNumber(low)} ✓
    </text>
    <text class="high" data-mark={answer ? undefined : 'high'} x={right + 4} y={y + 4}>
      {formatNumber(high)} ✗
    </text>
  {/if}
  {#if cut !== undefined}
    <g class={['question', look]}>
      <line x1={split} x2={split} y1={top - 4} y2={top + barHeight + 4} />
      <rect x={tagX - half} y={y - 8} width={half * 2} height="16" rx="5" />
      <text x={tagX} y={y + 4}>{tag}</text>
    </g>
  {/if}
</g>

<style>
  .rung {
    animation: arrive 300ms ease-out;
  }
  text {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-anchor: middle;
  }
  .stretch {
    fill: var(--kind-2);
    opacity: 0.17;
  }
  .gone {
    fill: var(--line);
    opacity: 0.6;
  }
  .kept {
    fill: var(--kind-2);
    opacity: 0.6;
  }
  .latest .kept {
    opacity: 1;
  }
  .found .kept {
    fill: var(--rejected);
  }
  .ticks {
    stroke: var(--card);
  }
  .fatal {
    fill: var(--card);
  }
  .name {
    fill: light-dark(#000, var(--card));
  }
  .low {
    fill: var(--done);
  }
  .high {
    fill: var(--rejected);
  }
  .low,
  .count {
    text-anchor: end;
  }
  .high,
  .note {
    text-anchor: start;
  }
  .note {
    fill: var(--ink-soft);
  }
  .note,
  .rung:not(.latest) > text {
    font-weight: 400;
  }
  .question {
    --colour: var(--ink);
  }
  .question.yes {
    --colour: var(--done);
  }
  .question.no {
    --colour: var(--rejected);
  }
  .question :is(line, rect) {
    fill: var(--colour);
    stroke: var(--colour);
  }
  .question line {
    stroke-width: 2;
  }
  .question text,
  .aim rect {
    fill: var(--card);
  }
  .aim text {
    fill: var(--ink);
  }
</style>
