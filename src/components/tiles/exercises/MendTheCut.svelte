<script lang="ts">
  import { mendTheCut } from '$lib/tiles/exercises/mend-the-cut.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import Later from '$components/figure/Later.svelte';
</script>

<CodeExercise definition={mendTheCut}>
  {#snippet draw(attempt)}
    <Later load={() => import('../drawing/split/PixelParts.svelte')} props={attempt} />
  {/snippet}
</CodeExercise>
