<script lang="ts">
  import type { Snippet } from 'svelte';
  import Message from '../controls/Message.svelte';
  import type { View } from './host.ts';
  import { RevisedViews } from './revised-views.svelte.ts';

  interface Props {
    view: View;
    revision: number | undefined;
    children: Snippet<[View]>;
  }

  let { view, revision = 1, children }: Props = $props();
  const views = new RevisedViews(() => view);
  const found = $derived(views.at(revision));
</script>

{#if typeof found === 'string'}
  <Message text={found} tone="wrong" />
{:else if found}
  {#key found}{@render children(found)}{/key}
{/if}
