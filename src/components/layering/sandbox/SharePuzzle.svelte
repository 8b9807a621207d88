<script lang="ts">
  import { siteAddress } from '$components/browser/address.ts';
  import Button from '$components/controls/Button.svelte';
  import CopyBox from '$components/controls/CopyBox.svelte';
  import { fragmentFor } from '$components/figure/fragment.ts';
  import { LEVELS } from '$lib/layering/examples/levels.ts';
  import { visiblePart } from '$lib/layering/picture.ts';
  import type { Stack } from '$lib/layering/schemas.ts';

  let { deck, sequence }: Stack = $props();
  const puzzle = $derived({ deck, target: visiblePart(deck, sequence) });
  let shared: { puzzle: unknown; address: string } | undefined = $state.raw();

  function share(): void {
    const fragment = fragmentFor('layering-game', { level: LEVELS.length - 1, puzzle, moves: [] });
    shared = { puzzle, address: siteAddress('/layering/') + fragment };
  }
</script>

<div class="row">
  <Button
    label="Share A as a puzzle"
    icon="link"
    disabled={puzzle.target.length === 0}
    onclick={share}
  />
  {#if puzzle.target.length === 0}
    <small>Stack A has nothing to show yet.</small>
  {:else if puzzle.target.length < sequence.length}
    <small>The puzzle leaves out the patterns that cannot be seen.</small>
  {/if}
</div>
{#if shared?.puzzle === puzzle}
  <CopyBox label="Link to the puzzle" text={shared.address} immediately />
  <a href={shared.address}>Play it yourself</a>
{/if}
