<script lang="ts">
  import { layersDrawing } from '$lib/layering/notebook/drawings.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Towers from '../drawing/Towers.svelte';

  let { data }: { data: unknown } = $props();

  const { deck, towers } = $derived(layersDrawing.read(data));
  const piles = $derived(
    towers.map((layers) => ({
      sequence: layers.flat(),
      levels: layers.flatMap((layer, level) => layer.map(() => level)),
      placed: layers.flat().length,
    })),
  );
  const rows = $derived(1 + Math.max(...towers.map(({ length }) => length)));
</script>

<DeckProvider {deck}>
  <Towers
    titles={piles.length > 1 ? ['a', 'b'] : ['From above']}
    {piles}
    lists={0}
    height={76 + rows * (rows > 8 ? 30 : 44)}
  />
</DeckProvider>
