<script lang="ts" generics="S extends Step">
  import { tick, type ComponentProps } from 'svelte';
  import type { Step } from '$lib/trace.ts';
  import Button from '../controls/Button.svelte';
  import Player from './Player.svelte';
  import type { Presentation } from './types.ts';

  type Props = ComponentProps<typeof Player<S>> & Pick<Presentation<S>, 'follow'>;

  let { index = $bindable(0), follow, ...player }: Props = $props();
  const { listing } = $derived(player);
  let editing = $state(false);

  async function leave({ currentTarget }: MouseEvent): Promise<void> {
    const root = (currentTarget as Element).closest('.player');
    editing = false;
    await tick();
    root?.querySelector<HTMLElement>('.code-pane .button')?.focus();
  }
</script>

<!-- A player for one of our algorithms, whose code the reader can take over. -->
<Player
  {...player}
  bind:index
  instead={editing ? ownCode : undefined}
  onedit={() => (editing = true)}
  oncue={() => (editing = false)}
/>

{#snippet back()}<Button label="Back to our steps" icon="back" onclick={leave} />{/snippet}

{#snippet ownCode()}
  {#await import('../code/OwnCode.svelte')}
    <div>{@render back()}</div>
  {:then { default: OwnCode }}
    {#if listing}
      {#key listing.id}
        <OwnCode
          id="listing:{listing.id}"
          program={listing}
          args={listing.args()}
          {follow}
          editing
          actions={back}
        />
      {/key}
      {#if listing.caveat}<small>{listing.caveat}</small>{/if}
    {/if}
  {/await}
{/snippet}
