<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import Message from '../controls/Message.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
</script>

<!-- For a part that most readers never see, and so need not download. -->
{#await load() then { default: Part }}
  <Part {...props} />
{:catch}
  <Message
    text="This part did not arrive. Check your connection and reload the page."
    tone="wrong"
  />
{/await}
