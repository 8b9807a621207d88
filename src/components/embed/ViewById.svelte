<script lang="ts">
  import Message from '../controls/Message.svelte';
  import { loadView } from './views.ts';

  let { id }: { id: string } = $props();
</script>

{#await loadView(id) then View}
  <View />
{:catch}
  <Message
    text="This part did not arrive. Check your connection and reload the page."
    tone="wrong"
  />
{/await}
