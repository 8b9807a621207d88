<script lang="ts">
  import type { Recipe } from '$lib/tiles/own-puzzle.ts';
  import { MAX_BORDER } from '$lib/tiles/settings.ts';
  import Choice from '$components/controls/Choice.svelte';
  import Range from '$components/controls/Range.svelte';

  interface Props {
    recipe: Recipe;
    mostTiles: number;
    onchange: (change: Partial<Recipe>) => void;
  }

  let { recipe, mostTiles, onchange }: Props = $props();
</script>

<Range
  label="Tiles"
  min={2}
  max={mostTiles}
  bind:value={() => recipe.tiles, (tiles) => onchange({ tiles })}
/>
<Range
  label="Band"
  min={0}
  max={100}
  step={5}
  format={(band) => `${band}%`}
  bind:value={() => recipe.band, (band) => onchange({ band })}
/>
<Range
  label="Border"
  min={1}
  max={MAX_BORDER}
  format={(border) => `${border} px`}
  bind:value={() => recipe.border, (border) => onchange({ border })}
/>
<Choice
  label="Split next"
  options={[
    ['largest', 'Largest'],
    ['random', 'Random'],
    ['newest', 'Newest'],
  ] as const}
  bind:value={() => recipe.order, (order) => onchange({ order })}
/>
