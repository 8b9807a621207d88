<script lang="ts">
  import { writeTheSolver } from '$lib/tiles/exercises/write-the-solver.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import Later from '$components/figure/Later.svelte';
</script>

<CodeExercise definition={writeTheSolver}>
  {#snippet draw(attempt)}
    <Later load={() => import('../drawing/BeforeAndAfter.svelte')} props={attempt} />
  {/snippet}
</CodeExercise>
