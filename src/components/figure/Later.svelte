<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import Message from '../controls/Message.svelte';

  type Load = () => Promise<{ default: Component<Props> }>;

  let { load, props }: { load: Load; props: Props } = $props();
  let arrived: { load: Load; Part?: Component<Props> } | undefined = $state.raw();
  const wanted = $derived(load);

  // An await block would do, but its runtime costs every lesson half a kilobyte.
  $effect(() => {
    const load = wanted;
    const keep = (Part?: Component<Props>): unknown =>
      load === wanted && (arrived = { load, Part });
    load().then(
      (module) => keep(module.default),
      () => keep(),
    );
  });
</script>

<!-- For a part that most readers never see, and so need not download. -->
{#if arrived?.load === wanted}
  {#if arrived.Part}
    <arrived.Part {...props} />
  {:else}
    <Message
      text="This part did not arrive. Check your connection and reload the page."
      tone="wrong"
    />
  {/if}
{/if}
