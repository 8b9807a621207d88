<script lang="ts">
  import type { PlayedGame } from '$lib/cutting/algorithms/can-still-win.ts';
  import { GROUP_SIZE, GROUP_WIDTH } from '$lib/cutting/examples/lost-games.ts';
  import { hits } from '$lib/cutting/segment.ts';
  import { formatNumber } from '$lib/words.ts';
  import { clamp } from '../layout.ts';
  import { ribbonOutline, STAR } from '../ribbon-shape.ts';
  import Silk from '../Silk.svelte';

  interface Props {
    game: PlayedGame;
    /** The level is shown after this many cuts, around the last of them. */
    made: number;
    /** True if that cut is known to be the fatal one. */
    isFatal: boolean;
    width: number;
  }

  let { game, made, isFatal, width }: Props = $props();
  const [TOP, ROW, SILK] = [21, 14, 11];

  const latest = $derived(game.cuts[made - 1] ?? 0);
  const ownGroup = $derived(Math.floor(latest / GROUP_WIDTH));
  const groups = $derived(Math.min(game.cuts.length, width < 480 ? 5 : 7));
  const first = $derived(clamp(ownGroup - (groups >> 1), 0, game.cuts.length - groups));
  const cell = $derived(width / (groups * GROUP_WIDTH + 1));
  const x = (position: number): number => (position - first * GROUP_WIDTH) * cell;
  const cuts = $derived(game.cuts.slice(0, made).filter((at) => x(at) > 0 && x(at) < width - cell));
  const segments = $derived(game.segments.slice(first * GROUP_SIZE, (first + groups) * GROUP_SIZE));
  const title = $derived(
    made === 0
      ? `The first few of the level’s ${formatNumber(game.segments.length)} segments`
      : `The level around cut ${formatNumber(made)}, just after it`,
  );
</script>

<text x={width / 2} y="12">{title}</text>
{#each cuts as at (at)}
  <line
    class={{ latest: at === latest, fatal: isFatal && at === latest }}
    x1={x(at)}
    x2={x(at)}
    y1={TOP - 3}
    y2={TOP + GROUP_SIZE * ROW + 3}
  />
{/each}
{#each segments as segment, index (index)}
  {const [left, right] = $derived([x(segment.start - 0.4), x(segment.end + 0.4)])}
  <g transform="translate(0 {TOP + ((index % GROUP_SIZE) + 0.5) * ROW})">
    {#if cuts.some((at) => hits(at, segment))}
      <path class="melted" d={ribbonOutline(left, right, SILK)} />
    {:else}
      <Silk {left} {right} height={SILK} index={first * GROUP_SIZE + index} />
      {#if isFatal && first + Math.floor(index / GROUP_SIZE) === ownGroup}
        <path class="star" d={STAR} transform="translate({(left + right) / 2})" />
      {/if}
    {/if}
  </g>
{/each}

<style>
  text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
  line {
    stroke: var(--line-strong);
  }
  .latest {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  .fatal {
    stroke: var(--rejected);
  }
  .melted {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 2 3;
  }
  .star {
    fill: #ffc933;
    stroke: #28232e;
    stroke-linejoin: round;
  }
</style>
