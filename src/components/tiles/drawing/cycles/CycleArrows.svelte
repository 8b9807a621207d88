<script lang="ts">
  import { letter } from '$lib/tiles/narrate/names.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import Arrow from './Arrow.svelte';
  import { clearBend, cycleColour } from './arrow.ts';
  import Tag from '../Tag.svelte';
  import { centre, inView, outline, type View } from '../view.ts';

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
  const middles = $derived(places.map(centre));
  const letters = $derived(cycles.flat().map((place) => middles[place]));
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
    {const [from, to] = $derived([middles[place], middles[cycle[(index + 1) % cycle.length]]])}
    <!-- The two arrows of a pair both bend left, so that they do not overlap. -->
    <Arrow
      {from}
      {to}
      bend={clearBend(from, to, letters, view, cycle.length > 2)}
      colour={colourOf(cycle)}
    />
  {/each}
{/each}
{#each cycles as cycle (cycle[0])}
  {#each cycle as place (place)}
    <Tag at={middles[place]} text={letter(place)} colour={colourOf(cycle)} />
  {/each}
{/each}
