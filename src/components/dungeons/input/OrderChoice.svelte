<script lang="ts">
  import Choice from '$components/controls/Choice.svelte';
  import type { Order } from '$lib/dungeons/algorithms/graph-search.ts';

  let { order = $bindable() }: { order: Order } = $props();
</script>

<Choice
  label="Search"
  hideLabel
  bind:value={order}
  options={[
    ['flood', 'Flood: a queue'],
    ['dive', 'Dive: a stack'],
  ]}
/>
