<script lang="ts">
  import Message from './Message.svelte';
</script>

<Message text="This part did not arrive. Check your connection and reload the page." tone="wrong" />
