<script lang="ts">
  import { loadView } from './views.ts';

  let { id }: { id: string } = $props();
</script>

{#await loadView(id) then View}
  <View />
{:catch}
  <p role="alert">This could not be loaded. Check your connection and reload the page.</p>
{/await}
