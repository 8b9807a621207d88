<script lang="ts">
  import { cyclesOf, type Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import { letter } from '$lib/tiles/narrate/names.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import { arrowPath, cycleColour } from './arrow.ts';
  import type { Mark } from './Ring.svelte';
  import { BEAD, ringLayout } from './ring-layout.ts';

  interface Props {
    homes: Shuffle;
    box: Rect;
    marks: Readonly<Record<number, Mark | undefined>>;
  }

  let { homes, box, marks }: Props = $props();
  const cycles = $derived(cyclesOf(homes));
  const zoom = $derived(box.width > 300 && box.height > 200 ? 1.35 : 1);
  const points = $derived(
    ringLayout(cycles, { x: 0, y: 0, width: box.width / zoom, height: box.height / zoom }),
  );
  const colours = $derived(
    new Map(cycles.flatMap((cycle) => cycle.map((place) => [place, cycleColour(cycle)]))),
  );
</script>

<g transform="translate({box.x} {box.y}) scale({zoom})" data-mark="rings" aria-hidden="true">
  {#key homes.join()}
    <g class="arrows">
      {#each homes as home, place (place)}
        {const { x, y } = $derived(points[place])}
        <path
          d={home === place
            ? `M${x - 6} ${y - 11}c-7-17 19-17 12-1m-2-5l2 5l5-3`
            : arrowPath(points[place], points[home], BEAD, homes[home] === place ? 0.3 : 0.08)}
          stroke={colours.get(place)}
        />
      {/each}
    </g>
  {/key}
  <!-- The width is in the key so that the beads glide after a swap, but not after a resize. -->
  {#each points as { x, y }, place (`${place} ${box.width}`)}
    <g class="glide" style:transform="translate({x}px, {y}px)">
      <circle
        r={BEAD}
        fill={marks[place] ? `var(--${marks[place]}-wash)` : 'var(--card)'}
        stroke={marks[place] ? `var(--${marks[place]})` : colours.get(place)}
        stroke-width={marks[place] ? 4 : 2}
      />
      <text y="4.5">{letter(place)}</text>
    </g>
  {/each}
</g>

<style>
  .arrows {
    fill: none;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    animation: appear 500ms;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
  }
  @keyframes appear {
    0%,
    50% {
      opacity: 0;
    }
  }
</style>
