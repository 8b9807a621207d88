<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import Message from '$components/controls/Message.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
</script>

{#await load()}
  <div></div>
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Message
    text="This part did not load. Check your connection, and reload the page."
    tone="wrong"
  />
{/await}

<style>
  div {
    height: 30rem;
  }
</style>
