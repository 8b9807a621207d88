<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  let { children, wide = false }: { children: Snippet; wide?: boolean } = $props();
  let live = $state(false);
  onMount(() => (live = true));
</script>

<!-- A page's form, disabled until its script arrives so that no early input is lost. -->
<fieldset
  class={['stack', { wide }]}
  role="presentation"
  disabled={!live}
  data-live={live || undefined}
>
  {@render children()}
</fieldset>

<style>
  fieldset {
    gap: 1rem;
    max-width: 41rem;
    margin: 0 auto;
    padding: 0;
    border: 0;
  }
  .wide {
    max-width: none;
  }
  fieldset :global(h2) {
    margin: 1rem 0 0;
    font-size: 1.5rem;
  }
</style>
