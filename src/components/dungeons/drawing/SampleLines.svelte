<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { Samples } from '$lib/dungeons/exercises/trust-the-sample.ts';
  import { marginOf } from '$lib/dungeons/experiments/margin.ts';
  import { capital } from '$lib/dungeons/narrate/names.ts';
  import { formatNumber } from '$lib/words.ts';

  interface Props extends Pick<Samples, 'samples' | 'target'> {
    /** How many have their margins drawn. Past the last, the true chances are drawn too. */
    answered: number;
  }

  let { samples, target, answered }: Props = $props();
  const [TOP, ROW, SIDE] = [18, 54, 18];
  const bottom = $derived(TOP + ROW * samples.length);
  const isOver = $derived(answered > samples.length);
  const titles = $derived(
    samples.map(({ name, won, walks }) => `${capital(name)}: ${won}% of ${formatNumber(walks)}`),
  );
</script>

<div>
  <Stage label="The share of walks that won. {titles.join('. ')}." height={bottom + 18}>
    {#snippet children({ width })}
      {const x = (share: number): number =>
        SIDE + ((width - 2 * SIDE) * Math.min(100, Math.max(0, share))) / 100}
      <path class="target" d="M{x(target)} {TOP}V{bottom}" />
      <text class="middle strong" x={x(target)} y="12">{target}%</text>
      {#each samples as { won, walks, chance }, row (row)}
        {const margin = $derived(marginOf(walks))}
        <g transform="translate(0 {TOP + ROW * row + 36})" class={{ asked: row === answered }}>
          <text class="strong" x={SIDE} y="-18">{titles[row]}</text>
          <path class="line" d="M{x(0)} -4v8m0-4H{x(100)}m0-4v8" />
          {#if row < answered}
            <rect
              x={x(won - margin)}
              y="-9"
              width={x(won + margin) - x(won - margin)}
              height="18"
            />
          {/if}
          <circle cx={x(won)} r={row === answered ? 6 : 4} />
          {#if isOver}<path class="truth" d="M{x(chance)} 6l5 10h-10z" />{/if}
        </g>
      {/each}
      {#each [0, 25, 50, 75, 100] as share (share)}
        <text class="middle" x={x(share)} y={bottom + 14}>{share}%</text>
      {/each}
    {/snippet}
  </Stage>
  <p>
    {isOver
      ? 'A box shows the margin, and ▲ the true chance.'
      : answered > 0
        ? 'A dot is a sample, and a box shows its margin.'
        : 'Each dot is the share of the walks that won.'}
  </p>
</div>

<style>
  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  .middle {
    text-anchor: middle;
  }
  .strong {
    fill: var(--ink);
    font-size: 13px;
    font-weight: 600;
    stroke: var(--card);
    stroke-width: 4;
    paint-order: stroke;
  }
  .line {
    stroke: var(--line-strong);
  }
  .target {
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-dasharray: 4 4;
  }
  rect {
    fill: var(--done);
    fill-opacity: 0.2;
    stroke: var(--done);
  }
  circle {
    fill: var(--done);
  }
  .asked :is(circle, text) {
    fill: var(--current);
  }
  .truth {
    fill: var(--ink);
  }
  p {
    margin: 0;
    font-size: 0.88rem;
    text-align: center;
  }
</style>
