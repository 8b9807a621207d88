<script lang="ts">
  import NotLoaded from '../controls/NotLoaded.svelte';
  import { loadView } from './views.ts';

  let { id }: { id: string } = $props();
</script>

{#await loadView(id) then View}
  <View />
{:catch}
  <NotLoaded />
{/await}
