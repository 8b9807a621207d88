<script lang="ts">
  import { mendTheCut } from '$lib/tiles/exercises/mend-the-cut.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import PixelParts from '../drawing/split/PixelParts.svelte';
  import { followRects } from '../drawing/follow/followers.ts';
</script>

<CodeExercise definition={mendTheCut} follow={(input) => followRects({ whole: input.tile })}>
  {#snippet draw(attempt)}
    <PixelParts {...attempt} />
  {/snippet}
</CodeExercise>
