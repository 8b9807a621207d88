<script lang="ts">
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import Message from '../../controls/Message.svelte';
  import type { Picture } from '../picture.svelte.ts';

  let { puzzle, picture }: { puzzle: Puzzle; picture: Picture } = $props();
</script>

{#await import('./ShowSolver.svelte')}
  <div style:height="28rem"></div>
{:then { default: ShowSolver }}
  <ShowSolver {puzzle} {picture} />
{:catch}
  <Message
    text="The solver did not arrive. Check your connection and reload the page."
    tone="wrong"
  />
{/await}
