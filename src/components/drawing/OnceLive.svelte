<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
  let isLive = $state(false);
  onMount(() => (isLive = true));
</script>

<!-- For marks that are unseen and only take presses, which would be dead weight in the built page. -->
{#if isLive}{@render children()}{/if}
