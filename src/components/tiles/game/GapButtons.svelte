<script lang="ts">
  import type { Row } from '$lib/tiles/algorithms/inversions.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import { pickable } from '$components/drawing/pickable.ts';

  interface Props {
    row: Row;
    placeAt: (place: number) => Rect;
    onswap: (gap: number) => void;
  }

  let { row, placeAt, onswap }: Props = $props();
</script>

<!-- Each target runs from the middle of one strip to the middle of the next. -->
{#each { length: row.length - 1 }, gap (gap)}
  {const { x, y, width, height } = $derived(placeAt(gap + 0.5))}
  <g {...pickable(`Swap ${row[gap]} and ${row[gap + 1]}`, () => onswap(gap))}>
    <rect {x} {y} {width} {height} />
    <g transform="translate({x + width / 2} {y + height - 22})">
      <circle r={Math.min(15, width / 2 - 1)} />
      <path d="M-7 0h14M-3.5-4l-4 4l4 4M3.5-4l4 4l-4 4" />
    </g>
  </g>
{/each}

<style>
  rect {
    fill: transparent;
  }
  circle {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  g:focus-visible circle {
    fill: var(--current-wash);
    stroke-width: 3;
  }
  @media (hover: hover) {
    g:hover > rect {
      fill: #ffffff30;
    }
    g:hover circle {
      fill: var(--current-wash);
    }
  }
</style>
