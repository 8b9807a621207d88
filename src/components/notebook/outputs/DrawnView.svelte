<script lang="ts">
  import Message from '$components/controls/Message.svelte';
  import AtBothWidths from './AtBothWidths.svelte';
  import { dataOf, viewName, viewOf, type Drawn, type Views } from './views.ts';

  let { output, views }: { output: Drawn; views?: Views } = $props();

  const name = $derived(viewName(output));
  const data = $derived(dataOf(output));
  const Loaded = $derived(views?.get(name));
</script>

{#if Loaded}
  <AtBothWidths><Loaded {data} /></AtBothWidths>
{:else}
  {#await viewOf(name)}
    <div aria-busy="true"></div>
  {:then View}
    <View {data} />
  {:catch}
    <Message text="This output cannot be shown. Run its cell again." />
  {/await}
{/if}

<style>
  div {
    height: 15rem;
  }
</style>
