<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { placeable } from '$lib/layering/algorithms/take-free.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { whatIsStuck } from '$lib/layering/exercises/what-is-stuck.ts';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
</script>

<StepExercise definition={whatIsStuck}>
  {#snippet board({ instance: { graph } })}
    <DeckProvider deck={FULL}><ArrowRing {graph} /></DeckProvider>
  {/snippet}
  {#snippet afterwards({ instance: { graph, core }, done })}
    <DeckProvider deck={FULL}>
      <ArrowRing
        {graph}
        placed={placeable(graph)}
        lit={graph.arrows.filter((arrow) => arrow.every((pattern) => core.includes(pattern)))}
        blamed={done.slice(2).map((index) => graph.arrows[index])}
      />
    </DeckProvider>
  {/snippet}
</StepExercise>
