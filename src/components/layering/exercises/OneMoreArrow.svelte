<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { arrowsAlong } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { oneMoreArrow, withArrow } from '$lib/layering/exercises/one-more-arrow.ts';
  import ArrowLayers from '../drawing/arrows/ArrowLayers.svelte';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';

  const afterPick = (ends: readonly number[], pick: number): number[] =>
    ends.length === 1 && ends[0] !== pick ? [ends[0], pick] : [pick];
</script>

<BreakExercise definition={oneMoreArrow}>
  {#snippet editor({ instance: { graph }, build, change })}
    {const ends = $derived([...new Set(build)].filter((each) => graph.patterns.includes(each)))}
    <DeckProvider deck={FULL}>
      <ArrowRing
        graph={ends.length === 2 ? withArrow(graph, ends) : graph}
        lit={arrowsAlong(ends)}
        stateOf={(pattern) => (ends.includes(pattern) ? 'current' : undefined)}
        onpick={change && ((pattern) => change(afterPick(ends, pattern)))}
      />
    </DeckProvider>
    {#if change}
      <small aria-live="polite">
        {[
          'Pick the pattern where your arrow starts.',
          'Now pick the pattern where it ends.',
          `Your arrow is ${ends.join(' → ')}. To change it, pick a new start.`,
        ][ends.length]}
      </small>
    {/if}
  {/snippet}
  {#snippet failure({ instance: { graph }, build })}
    <DeckProvider deck={FULL}><ArrowLayers graph={withArrow(graph, build)} /></DeckProvider>
  {/snippet}
</BreakExercise>

<style>
  small {
    display: block;
    text-align: center;
  }
  @media print {
    small {
      display: none;
    }
  }
</style>
