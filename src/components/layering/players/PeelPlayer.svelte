<script lang="ts">
  import type { Cursor } from '$components/player/cursor.svelte.ts';
  import AlgorithmPlayer from '$components/player/AlgorithmPlayer.svelte';
  import { kitOf } from '$lib/layering/deck.ts';
  import type { Puzzle } from '$lib/layering/examples/levels.ts';
  import { peelingListing } from '$lib/layering/programs/listings/peeling.ts';
  import { solve } from '$lib/layering/algorithms/peeling.ts';
  import { narratePeel } from '$lib/layering/narrate/peeling.ts';
  import { record } from '$lib/trace.ts';
  import Pictures from '../drawing/Pictures.svelte';
  import Strip from '../drawing/Strip.svelte';
  import { followLayers } from '../drawing/follow/followers.ts';

  let { puzzle, cursor }: { puzzle: Puzzle; cursor: Cursor } = $props();
  const { deck, target } = $derived(puzzle);
  const { steps } = $derived(record(solve(puzzle)));
</script>

<AlgorithmPlayer
  {steps}
  listing={peelingListing(puzzle)}
  follow={followLayers({ deck: puzzle.deck, sequences: [puzzle.target], isFlat: true })}
  narrate={(step) => narratePeel(deck, step)}
  bind:index={cursor.step}
  autoplay={!cursor.hasMoved}
>
  {#snippet drawing({ label, pattern, stack, peeled })}
    {const laying = $derived(label === 'lay')}
    <Pictures
      titles={['Target', laying ? 'Built again' : 'What is left']}
      stacks={[target, stack]}
      marked={label === 'find' ? kitOf(deck).shapes[pattern] : undefined}
      markedFrom={1}
      height={260}
    />
    {#each [{ name: 'Lifted', sequence: peeled }, { name: 'Put down', sequence: laying ? stack : [] }] as { name, sequence } (name)}
      <b aria-hidden="true">{name}</b>
      <Strip label={name} {sequence} places={target.length} />
    {/each}
  {/snippet}
</AlgorithmPlayer>

<style>
  b {
    display: block;
    margin-top: 0.2rem;
    font-size: 0.85rem;
    text-align: center;
  }
</style>
