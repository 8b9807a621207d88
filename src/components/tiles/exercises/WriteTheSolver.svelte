<script lang="ts">
  import { writeTheSolver } from '$lib/tiles/exercises/write-the-solver.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import BeforeAndAfter from '../drawing/BeforeAndAfter.svelte';
  import { followSwaps } from '../drawing/follow/followers.ts';
</script>

<CodeExercise
  definition={writeTheSolver}
  follow={(input) => followSwaps({ shows: input, checked: true })}
>
  {#snippet draw(attempt)}
    <BeforeAndAfter {...attempt} />
  {/snippet}
</CodeExercise>
