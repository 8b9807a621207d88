<script lang="ts">
  import { kitOf } from '$lib/layering/deck.ts';
  import { readLayers } from '$lib/layering/read-layers.ts';
  import { MAX_STACK } from '$lib/layering/schemas.ts';
  import { getCloth } from './cloth.ts';
  import Towers from './Towers.svelte';

  let { answer }: { answer: unknown } = $props();
  const cloth = getCloth();

  const pile = $derived.by(() => {
    const layers = readLayers(answer);
    if (!layers || layers.some((layer) => layer.length === 0)) return undefined;
    const sequence = layers.flat();
    const { patterns } = kitOf(cloth.deck);
    if (sequence.length > MAX_STACK || !sequence.every((pattern) => patterns.includes(pattern)))
      return undefined;
    const levels = layers.flatMap((layer, level) => layer.map(() => level));
    return { sequence, levels, placed: sequence.length };
  });
</script>

{#if pile}
  <Towers
    titles={['Layers']}
    piles={[pile]}
    lists={0}
    height={170 + 34 * Math.max(1, ...pile.levels)}
  />
{:else}
  <p>To be drawn, an answer must be a list of layers that hold up to {MAX_STACK} known patterns.</p>
{/if}
