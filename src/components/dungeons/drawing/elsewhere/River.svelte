<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Stones } from '$lib/dungeons/elsewhere/river.ts';

  interface Props {
    stones: Stones;
    /** Where the frog has landed, which may be in the water. */
    route: readonly number[];
    /** The stones that can be picked. */
    next?: Stones;
    onpick?: (stone: number) => void;
  }

  let { stones, route, next = [], onpick }: Props = $props();
  const [WATER, SIDE, LABEL_WIDTH] = [84, 20, 19];
  const last = $derived(stones[stones.length - 1]);
  const jumps = $derived(route.slice(1).map((to, at) => [route[at], to]));
</script>

<Stage
  label="A river with stones at {stones.join(', ')}. The frog’s route: {route.join(', ') ||
    'none'}."
  height={WATER + 52}
  interactive={Boolean(onpick)}
>
  {#snippet children({ width })}
    {const unit = $derived((width - 2 * SIDE) / Math.max(1, last))}
    {const radius = $derived(Math.min(17, unit * 0.46))}
    {const x = (at: number): number => SIDE + unit * Math.min(last + 0.5, Math.max(-0.5, at))}
    <g aria-hidden="true">
      <rect class="water" y={WATER - 8} {width} height="58" rx="10" />
      {#each { length: Math.floor(width / 56) }, wave (wave)}
        <path class="wave" d="M{16 + wave * 56} {WATER + 38 + (wave % 2) * 5}q4-4 8 0t8 0t8 0" />
      {/each}
      <g transform="translate({width - 9} {WATER})" stroke-linecap="round" fill="none">
        <path d="M0 0q-2-22 2-44M4 0q0-14 3-26" stroke="var(--kind-3)" stroke-width="2" />
        <path d="M1-36l1.5-11" stroke="var(--kind-8)" stroke-width="5" />
      </g>
      {#each stones as stone (stone)}
        <ellipse
          class={['stone', { next: next.includes(stone) }]}
          cx={x(stone)}
          cy={WATER + 3}
          rx={radius}
          ry={Math.min(9, radius * 0.8)}
        />
        {#if unit >= LABEL_WIDTH || stone % Math.ceil(LABEL_WIDTH / unit) === 0}
          <text x={x(stone)} y={WATER + 27}>{stone}</text>
        {/if}
      {/each}
      {#each jumps as [from, to], at (at)}
        {const rise = $derived(Math.min(58, 24 + 9 * Math.abs(to - from)))}
        {const middle = $derived((x(from) + x(to)) / 2)}
        <path
          class="jump"
          d="M{x(from)} {WATER - 4}q{middle - x(from)} {-2 * rise} {x(to) - x(from)} 0"
        />
        {#if Math.abs(x(to) - x(from)) >= 12}
          <text class="length" x={middle} y={WATER - rise - 9}>{to - from}</text>
        {/if}
      {/each}
      <g class="frog" style:transform="translate({x(route.at(-1) ?? 0)}px, {WATER}px)">
        <path d="M-7 0c-12 1-9-13-1-8M7 0c12 1 9-13 1-8" />
        <ellipse cy="-8" rx="10" ry="8.5" />
        {#each [-5, 5] as eye (eye)}
          <circle cx={eye} cy="-16.5" r="4" fill="#fff" />
          <circle cx={eye + 0.8} cy="-16.5" r="1.2" fill="#1d3b1f" />
        {/each}
        <path d="M-5-9q5 5 10 0" fill="none" />
      </g>
    </g>
    {#each next as stone, at (at)}
      <rect
        x={x(stone) - unit / 2}
        y={WATER - 30}
        width={unit}
        height="70"
        fill="transparent"
        {...pickable(`Jump to ${stone}`, () => onpick?.(stone))}
      />
    {/each}
  {/snippet}
</Stage>

<style>
  .water {
    fill: light-dark(#cfe8f6, #1b3a52);
  }
  .wave {
    fill: none;
    stroke: light-dark(#8cc0df, #3f7099);
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  .stone {
    fill: light-dark(#b9b2a6, #7d7789);
    stroke: light-dark(#6f685c, #b5afbf);
  }
  .next {
    fill: var(--waiting-wash);
    stroke: var(--waiting);
    stroke-width: 2;
    stroke-dasharray: 4 3;
  }
  text {
    fill: var(--ink);
    font-size: 12px;
    text-anchor: middle;
  }
  .length {
    fill: var(--done);
    font-weight: 700;
  }
  .jump {
    fill: none;
    stroke: var(--done);
    stroke-width: 2.5;
    stroke-dasharray: 0.1 5;
    stroke-linecap: round;
  }
  .frog {
    fill: #7cc45a;
    stroke: #1d3b1f;
    stroke-width: 1.2;
    stroke-linecap: round;
    transition: transform var(--move);
  }
</style>
