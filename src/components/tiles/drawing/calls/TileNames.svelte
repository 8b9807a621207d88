<script lang="ts">
  import { uncutParts, type Part } from '$lib/tiles/algorithms/share-out.ts';
  import { letter } from '$lib/tiles/narrate/names.ts';
  import Tag from '../Tag.svelte';
  import { centre, inView, type View } from '../view.ts';

  interface Props {
    parts: readonly Part[];
    view: View;
    /** These tiles' names stand out. */
    lit?: readonly unknown[];
  }

  let { parts, view, lit = [] }: Props = $props();
</script>

{#each uncutParts(parts) as tile, index (tile.id)}
  {const box = $derived(inView(view, tile))}
  {const isLit = $derived(lit.includes(letter(index)))}
  {#if box.height >= 20 && box.width >= 14 + 6 * letter(index).length}
    <Tag
      at={centre(box)}
      text={isLit ? `✓${letter(index)}` : letter(index)}
      colour={isLit ? 'var(--done)' : undefined}
    />
  {/if}
{/each}
