<script lang="ts">
  import { letter } from '$lib/tiles/names.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import Arrow from './Arrow.svelte';
  import { cycleColour } from './arrow.ts';
  import Tag from './Tag.svelte';
  import { centre, inView, outline, type View } from './view.ts';

  interface Props {
    tiles: readonly Rect[];
    view: View;
    /** Each is drawn from its first place to its last, and back if `closed`. */
    cycles: readonly (readonly number[])[];
    closed?: boolean;
    /** One colour for all, where colours would give the cycles away. */
    plain?: boolean;
  }

  let { tiles, view, cycles, closed = true, plain = false }: Props = $props();
  const places = $derived(tiles.map((tile) => inView(view, tile)));
  const colourOf = (cycle: readonly number[]): string =>
    plain || cycle.length === 1 ? 'var(--ink)' : cycleColour(cycle);
  const astray = $derived(cycles.filter((cycle) => cycle.length > 1));
</script>

<path
  d={astray.flatMap((cycle) => cycle.map((place) => outline(places[place]))).join('')}
  fill="#17161c"
  opacity="0.3"
/>
{#each astray as cycle (cycle[0])}
  {#each closed ? cycle : cycle.slice(0, -1) as place, index (place)}
    <Arrow
      from={centre(places[place])}
      to={centre(places[cycle[(index + 1) % cycle.length]])}
      colour={colourOf(cycle)}
    />
  {/each}
{/each}
{#each cycles as cycle (cycle[0])}
  {#each cycle as place (place)}
    <Tag at={centre(places[place])} text={letter(place)} colour={colourOf(cycle)} />
  {/each}
{/each}
