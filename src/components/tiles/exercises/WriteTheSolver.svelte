<script lang="ts">
  import { writeTheSolver } from '$lib/tiles/exercises/write-the-solver.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import BeforeAndAfter from '../drawing/BeforeAndAfter.svelte';
</script>

<CodeExercise definition={writeTheSolver}>
  {#snippet draw(attempt)}
    <BeforeAndAfter {...attempt} />
  {/snippet}
</CodeExercise>
