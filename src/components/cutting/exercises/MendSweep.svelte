<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { mendSweep } from '$lib/cutting/exercises/mend-sweep.ts';
  import AnswerDrawing from '../drawing/AnswerDrawing.svelte';
</script>

<CodeExercise definition={mendSweep}>
  {#snippet draw({ input, answer })}<AnswerDrawing level={input} {answer} />{/snippet}
</CodeExercise>
