<script lang="ts">
  import type { Fault } from '$lib/exercise/program.ts';
  import Button from '../controls/Button.svelte';

  let { fault, onchange }: { fault?: Fault; onchange: (source: string) => void } = $props();
  const fixed = $derived(fault?.fixedSource);
</script>

{#if fixed !== undefined}
  <div><Button label="Make the quotes and dashes plain" onclick={() => onchange(fixed)} /></div>
{/if}
