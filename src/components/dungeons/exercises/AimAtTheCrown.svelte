<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { aimAtTheCrown, pausedAt } from '$lib/dungeons/exercises/aim-at-the-crown.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import { searchScene } from '../drawing/floor/scene.ts';
</script>

<StepExercise definition={aimAtTheCrown}>
  {#snippet board({ instance, done })}
    <FloorDrawing
      floor={instance.floor}
      {...searchScene(pausedAt(instance), done[0])}
      parents={[]}
    />
  {/snippet}
</StepExercise>
