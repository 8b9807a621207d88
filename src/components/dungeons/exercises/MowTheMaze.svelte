<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { describeMower, mowerPuzzle } from '$lib/dungeons/elsewhere/maze.ts';
  import { mowTheMaze } from '$lib/dungeons/exercises/mow-the-maze.ts';
  import Garden from '../drawing/elsewhere/Garden.svelte';
  import RouteBuilder from '../input/RouteBuilder.svelte';
</script>

<StepExercise definition={mowTheMaze}>
  {#snippet board({ instance: maze, done, wrong, answer })}
    {#key maze}
      <RouteBuilder
        puzzle={mowerPuzzle(maze)}
        labels={{ S: 'Go straight on', R: 'Turn right and go' }}
        describe={describeMower}
        given={done.at(0) ?? wrong}
        {answer}
      >
        {#snippet drawing(states, play)}<Garden {maze} {states} {play} />{/snippet}
      </RouteBuilder>
    {/key}
  {/snippet}
</StepExercise>
