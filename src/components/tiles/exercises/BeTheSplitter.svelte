<script lang="ts">
  import { beTheSplitter } from '$lib/tiles/exercises/be-the-splitter.ts';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import SplitterBoard from '../drawing/split/SplitterBoard.svelte';
</script>

<StepExercise definition={beTheSplitter}>
  {#snippet board(turn)}<SplitterBoard {...turn} />{/snippet}
</StepExercise>
