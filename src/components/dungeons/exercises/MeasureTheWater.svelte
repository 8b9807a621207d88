<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { JUG_MOVES, jugPuzzle } from '$lib/dungeons/elsewhere/jugs.ts';
  import { measureTheWater } from '$lib/dungeons/exercises/measure-the-water.ts';
  import JugShelf from '../drawing/elsewhere/JugShelf.svelte';
  import RouteBuilder from '../input/RouteBuilder.svelte';
</script>

<StepExercise definition={measureTheWater}>
  {#snippet board({ instance: jugs, done, wrong, answer })}
    {#key jugs}
      <RouteBuilder
        puzzle={jugPuzzle(jugs)}
        labels={JUG_MOVES}
        describe={([small, big]) => `The small jug has ${small}, and the big jug ${big}.`}
        given={done.at(0) ?? wrong}
        {answer}
      >
        {#snippet drawing(states)}<JugShelf {jugs} {states} />{/snippet}
      </RouteBuilder>
    {/key}
  {/snippet}
</StepExercise>
