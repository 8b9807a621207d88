<script lang="ts">
  import { mendTheCut } from '$lib/tiles/exercises/mend-the-cut.ts';
  import { asRects } from '$lib/tiles/read-answers.ts';
  import CodeExercise from '../../exercise/CodeExercise.svelte';
  import PixelParts from '../drawing/PixelParts.svelte';
</script>

<CodeExercise definition={mendTheCut}>
  {#snippet draw({ input, answer })}
    <PixelParts tile={input.tile} parts={asRects(answer)?.slice(0, 4) ?? []} />
  {/snippet}
</CodeExercise>
