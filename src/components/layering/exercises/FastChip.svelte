<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { fastChip, MAX_BEATS, placedBeats } from '$lib/layering/exercises/fast-chip.ts';
  import ChipBoard from '../drawing/elsewhere/ChipBoard.svelte';
</script>

<StepExercise definition={fastChip}>
  {#snippet board({ instance, done })}
    <ChipBoard lines={instance} beats={placedBeats(instance, done)} slots={MAX_BEATS} />
  {/snippet}
</StepExercise>
