<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { writeSweep } from '$lib/cutting/exercises/write-sweep.ts';
  import AnswerDrawing from '../drawing/AnswerDrawing.svelte';
</script>

<CodeExercise definition={writeSweep}>
  {#snippet draw({ input, answer })}<AnswerDrawing level={input} {answer} />{/snippet}
</CodeExercise>
