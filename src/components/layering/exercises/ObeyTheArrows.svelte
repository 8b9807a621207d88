<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { obeyTheArrows, picksIn } from '$lib/layering/exercises/obey-the-arrows.ts';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Strip from '../drawing/Strip.svelte';
</script>

<StepExercise definition={obeyTheArrows}>
  {#snippet board({ instance: graph, done, wrong, answer })}
    <DeckProvider deck={FULL}>
      <ArrowRing
        {graph}
        placed={done}
        isSpent={() => false}
        blamed={graph.arrows.filter(([from, to]) => to === wrong && !done.includes(from))}
        stateOf={(pattern) => (pattern === wrong ? 'blocks' : undefined)}
        onpick={answer}
      />
      <Strip label="Your order" sequence={done} places={picksIn(graph)} />
    </DeckProvider>
  {/snippet}
</StepExercise>
