<script lang="ts">
  import { kitOf } from '$lib/layering/deck.ts';
  import { readLayers } from '$lib/layering/read/read-layers.ts';
  import { MAX_STACK } from '$lib/layering/schemas.ts';
  import { getDeckContext } from './deck-context.ts';
  import Towers from './Towers.svelte';

  let { answer }: { answer: unknown } = $props();
  const deckContext = getDeckContext();

  const pile = $derived.by(() => {
    const layers = readLayers(answer);
    if (!layers || layers.some((layer) => layer.length === 0)) return undefined;
    const sequence = layers.flat();
    const { patterns } = kitOf(deckContext.deck);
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
