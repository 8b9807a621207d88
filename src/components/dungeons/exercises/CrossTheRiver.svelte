<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { crossTheRiver, isNumbers } from '$lib/dungeons/exercises/cross-the-river.ts';
  import River from '../drawing/elsewhere/River.svelte';

  const MOST_JUMPS_DRAWN = 60;
</script>

<CodeExercise definition={crossTheRiver}>
  {#snippet example()}<River stones={[0, 1, 3, 5, 6, 8]} route={[0, 1, 3, 5, 8]} />{/snippet}
  {#snippet draw({ input: stones, answer })}
    <River {stones} route={isNumbers(answer) ? answer.slice(0, MOST_JUMPS_DRAWN) : []} />
  {/snippet}
</CodeExercise>
