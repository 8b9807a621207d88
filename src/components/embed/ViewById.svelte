<script lang="ts">
  import { loadView } from './views.ts';

  let { id }: { id: string } = $props();
</script>

{#await loadView(id) then View}
  <View />
{/await}
