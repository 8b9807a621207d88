<script lang="ts">
  import type { Snippet } from 'svelte';
  import Message from '$components/controls/Message.svelte';
  import { InputError } from '$lib/input-error.ts';
  import type { Output } from '$lib/notebook/outputs.ts';

  let { output, children }: { output: Output; children: Snippet } = $props();

  let failure: { output: Output; reset(): void } | undefined;

  $effect(() => {
    const [shown, last] = [output, failure];
    if (!last || last.output === shown) return;
    failure = undefined;
    last.reset();
  });
</script>

<!-- An output can come from anyone's file, so a view that throws must not take the page with it. -->
<svelte:boundary onerror={(_, reset) => (failure = { output, reset })}>
  {@render children()}
  {#snippet failed(error)}
    {const cause = $derived(error instanceof InputError ? error.message : 'This cannot be shown.')}
    <Message tone="wrong" text="{cause} Run the cell to make it again." />
  {/snippet}
</svelte:boundary>
