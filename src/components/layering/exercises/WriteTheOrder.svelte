<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { cycleIn } from '$lib/layering/algorithms/take-free.ts';
  import { arrowsRound } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { writeTheOrder } from '$lib/layering/exercises/write-the-order.ts';
  import { MAX_STACK } from '$lib/layering/schemas.ts';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import { followOrder } from '../drawing/arrows/followers.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Strip from '../drawing/Strip.svelte';
</script>

<CodeExercise definition={writeTheOrder} follow={(graph) => followOrder({ graph })}>
  {#snippet draw({ input: graph, answer })}
    {const order = $derived(
      Array.isArray(answer) ? answer.filter((each) => graph.patterns.includes(each)) : [],
    )}
    {const broken = $derived(
      graph.arrows.filter(
        ([from, to]) => order.includes(to) && !order.slice(0, order.indexOf(to)).includes(from),
      ),
    )}
    <DeckProvider deck={FULL}>
      <ArrowRing
        {graph}
        blamed={answer === null ? arrowsRound(cycleIn(graph)) : broken}
        height={220}
      />
      {#if answer === null}
        <p>No order exists.</p>
      {:else}
        <Strip label="Order" sequence={order.slice(0, MAX_STACK)} places={graph.patterns.length} />
      {/if}
    </DeckProvider>
  {/snippet}
</CodeExercise>
