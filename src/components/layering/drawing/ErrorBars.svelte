<script lang="ts">
  import Axes, { plotArea } from '$components/drawing/Axes.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import type { ErrorCount } from '$lib/layering/experiments/error-rate.ts';
  import { percent } from '$lib/words.ts';

  /** A length that has no count yet is drawn as a question mark. */
  let { lengths, counts }: { lengths: readonly number[]; counts: readonly ErrorCount[] } = $props();
  const shares = $derived(counts.map(({ pairs, rejected }) => (pairs ? rejected / pairs : 0)));
  const ticks = $derived(Math.max(...shares) > 0.56 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.2, 0.4, 0.6]);
  const label = $derived(
    shares.map((share, at) => `${percent(share)} at length ${lengths[at]}`).join(', '),
  );
</script>

<Stage label="Equal pairs that layer-on-top rejects: {label}." height={280}>
  {#snippet children({ width, height })}
    {const plot = $derived(plotArea(width, height, 42))}
    {const band = $derived((plot.right - plot.left) / lengths.length)}
    {const x = (at: number): number => plot.left + (at + 0.5) * band}
    {const y = (share: number): number =>
      plot.bottom - ((plot.bottom - plot.top) * share) / Math.max(...ticks)}
    <Axes
      {plot}
      x={{
        title: 'Patterns in the sequence',
        ticks: lengths.map((length, at) => [x(at), `${length}`]),
      }}
      y={{
        title: 'Equal pairs that the rule rejects',
        ticks: ticks.map((tick) => [y(tick), percent(tick)]),
      }}
    />
    {#each lengths as length, at (length)}
      {const share = $derived(shares[at] ?? 0)}
      <g class="glide" style:transform="translate({x(at)}px, {y(share)}px)">
        <text class="halo" y="-6">{at < shares.length ? percent(share) : '?'}</text>
      </g>
      <rect
        class="glide"
        x={x(at) - band * 0.32}
        y="-1"
        width={band * 0.64}
        height="1"
        style:transform="translateY({plot.bottom}px) scaleY({plot.bottom - y(share)})"
      />
    {/each}
  {/snippet}
</Stage>

<style>
  rect {
    fill: var(--rejected);
  }
  text {
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
