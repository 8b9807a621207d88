<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { unwatched, type Garden } from '$lib/cutting/exercises/place-sensors.ts';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { textWidth } from '../layout.ts';

  interface Props {
    garden: Garden;
    /** It comes from a learner's program, so it can be anything. */
    answer: unknown;
  }

  let { garden, answer }: Props = $props();

  const [GROUND, MARGIN, MOST_SENSORS, FURTHEST] = [84, 20, 40, 99_999];
  const PETALS = [0, 72, 144, 216, 288];
  const inOrder = (places: readonly number[]): number[] =>
    [...new Set(places)].sort((a, b) => a - b);

  const { reach } = $derived(garden);
  const plants = $derived(inOrder(garden.plants));
  const given: number[] = $derived(Array.isArray(answer) ? answer.filter(Number.isInteger) : []);
  const sensors = $derived(
    inOrder(given.filter((at) => Math.abs(at) <= FURTHEST)).slice(0, MOST_SENSORS),
  );
  const missed = $derived(unwatched(garden, given));
  const shown = $derived([...plants, ...sensors.flatMap((at) => [at - reach, at + reach])]);
  const [first, last] = $derived(
    shown.length > 0 ? [Math.min(...shown) - 1, Math.max(...shown) + 1] : [0, 1],
  );

  /** The places whose numbers have room, from the left. */
  function numbered(places: readonly number[], x: (at: number) => number): number[] {
    const kept: number[] = [];
    for (const at of places) {
      if (kept.every((other) => x(at) - x(other) > textWidth(at) + 2)) kept.push(at);
    }
    return kept;
  }
</script>

<Stage
  label="Plants at: {few(plants, 20) || 'none'}. Sensors at: {few(sensors, 20) ||
    'none'}. Reach: {reach}."
  height={128}
>
  {#snippet children({ width })}
    {const metre = $derived((width - 2 * MARGIN) / (last - first))}
    {const x = (at: number) => MARGIN + (at - first) * metre}
    <rect y={GROUND} {width} height="22" rx="6" fill="var(--kind-8)" opacity="0.25" />
    {#each sensors as at (at)}
      {const half = $derived(reach * metre + Math.min(6, metre / 3))}
      <g transform="translate({x(at)} {GROUND})" stroke="var(--done)">
        <path d="M{-half} 0L0 -56L{half} 0z" fill="var(--done-wash)" opacity="0.7" />
        <path d="M0 0V-56" stroke-width="2" />
        <rect x="-6" y="-63" width="12" height="10" rx="3" fill="var(--done)" />
        <circle cy="-58" r="2.5" fill="var(--card)" />
      </g>
    {/each}
    {#each plants as at (at)}
      {const isDry = $derived(missed.includes(at))}
      <g transform="translate({x(at)} {GROUND})" data-mark={isDry ? 'missed' : undefined}>
        <path
          d={isDry ? 'M0 0v-14q1 -9 8 -4' : 'M0 0v-24M0 -5q7 -1 7 -8q-7 1 -7 8'}
          fill="none"
          stroke="var(--kind-{isDry ? 8 : 3})"
          stroke-width="2"
        />
        <g transform={isDry ? 'translate(9 -13) scale(0.8)' : 'translate(0 -25)'}>
          {#each PETALS as turn (turn)}
            <circle
              cy="-4.5"
              r="3.2"
              transform="rotate({turn})"
              fill="var(--kind-{isDry ? 8 : 4})"
            />
          {/each}
          <circle r="2.6" fill="#ffc933" />
        </g>
        {#if isDry}<text y="-28" fill="var(--rejected)" font-weight="800">!</text>{/if}
      </g>
    {/each}
    {#each numbered(plants, x) as at (at)}<text x={x(at)} y={GROUND + 16}>{at}</text>{/each}
    {#each numbered(sensors, x) as at (at)}
      <text x={x(at)} y={GROUND - 68} fill="var(--done)" font-weight="700">{at}</text>
    {/each}
    <text x={width / 2} y={GROUND + 39} fill="var(--ink-soft)">{`Reach: ${reach} m`}</text>
  {/snippet}
</Stage>

<style>
  text {
    font-size: 12px;
    text-anchor: middle;
  }
</style>
