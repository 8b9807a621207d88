<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import Range from '$components/controls/Range.svelte';
  import ShareBoard from '../drawing/calls/ShareBoard.svelte';

  interface Props extends Omit<ComponentProps<typeof ShareBoard>, 'first' | 'onaim'> {
    oncut: (first: number) => void;
    /** More buttons in the same row. */
    children?: Snippet;
  }

  let { oncut, children, ...board }: Props = $props();
  const { next } = $derived(board);
  let aimed: { part: unknown; first: number } | undefined = $state.raw();
  /** Each new part starts with the line at its edge, so that the choice is the player's. */
  const first = $derived(aimed && aimed.part === next ? aimed.first : 1);
  const aim = (share: number): void => void (aimed = { part: next, first: share });
</script>

<ShareBoard {...board} {first} onaim={aim} />
<div class="row">
  <Range
    label="Shares"
    min={1}
    max={Math.max(1, (next?.share ?? 0) - 1)}
    format={(share) => (next ? `${share} + ${next.share - share}` : '–')}
    bind:value={() => first, aim}
  />
  <!-- Not disabled, which would drop the keyboard's focus after the last cut. -->
  <Button
    label="Cut"
    look={next && 'primary'}
    aria-disabled={!next}
    onclick={() => next && oncut(first)}
  />
  {@render children?.()}
</div>

<style>
  .row {
    justify-content: center;
    margin-block: 0.5rem;
  }
  .row > :global(.range) {
    flex: 1 1 12rem;
    max-width: 22rem;
    white-space: nowrap;
  }
</style>
