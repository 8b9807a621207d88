<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES } from '$lib/exercise/language.ts';
  import type { Listing, Notation } from '$lib/listing.ts';
  import Code from '../code/Code.svelte';
  import { language } from '../code/language.svelte.ts';
  import Button from '../controls/Button.svelte';
  import Choice from '../controls/Choice.svelte';

  let { listing, label, onedit }: { listing: Listing; label: string; onedit?: () => void } =
    $props();

  const OPTIONS: readonly (readonly [Notation, string])[] = [
    ['pseudocode', 'Pseudocode'],
    ...LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each]] as const),
  ];
  const notation = $derived(language.listing);
</script>

<div class="code-pane">
  <Choice label="Language" hideLabel bind:value={language.listing} options={OPTIONS} />
  <Code
    source={listing.sources[notation]}
    language={notation}
    lit={listing.lines[notation][label]}
    scrollLabel="The algorithm"
  />
  {#if listing.caveat && notation !== 'pseudocode'}<small>{listing.caveat}</small>{/if}
  {#if onedit}<Button label="Edit and run" icon="edit" look="quiet" onclick={onedit} />{/if}
</div>
