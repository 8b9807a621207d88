<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import { areJoined, wallsOf, type Labyrinth, type Pair } from '$lib/dungeons/labyrinth.ts';
  import type { Grid } from '../drawing/plan/geometry.ts';

  interface Props {
    labyrinth: Labyrinth;
    grid: Grid;
    ontoggle: (pair: Pair, wall: number) => void;
  }

  let { labyrinth, grid, ontoggle }: Props = $props();
</script>

{#each wallsOf(labyrinth) as pair, wall (wall)}
  {const [a, b] = $derived(
    labyrinth.rooms.filter(({ name }) => pair.includes(name)).map(({ at }) => grid.centre(at)),
  )}
  {const isOpen = $derived(areJoined(labyrinth, pair))}
  <g
    transform="translate({(a.x + b.x) / 2} {(a.y + b.y) / 2})"
    {...pickable(`${isOpen ? 'Close' : 'Open'} the way between ${pair[0]} and ${pair[1]}`, () =>
      ontoggle(pair, wall),
    )}
  >
    <circle class="plan-target" r="17" />
    <g class={{ isOpen }} stroke="var(--accent)">
      <circle r="6.5" fill="var(--card)" />
      <path d={isOpen ? 'M-3.5 0h7' : 'M-3.5 0h7M0-3.5v7'} stroke-width="1.6" />
    </g>
  </g>
{/each}

<style>
  /* A minus that is always there makes its doorway look shut. */
  .isOpen {
    opacity: 0;
  }
  :focus-visible > .isOpen {
    opacity: 1;
  }
  @media (hover: hover) {
    :hover > .isOpen {
      opacity: 1;
    }
  }
</style>
