<script lang="ts">
  import { mendTheCut } from '$lib/tiles/exercises/mend-the-cut.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import PixelParts from '../drawing/split/PixelParts.svelte';
</script>

<CodeExercise definition={mendTheCut}>
  {#snippet draw(attempt)}
    <PixelParts {...attempt} />
  {/snippet}
</CodeExercise>
