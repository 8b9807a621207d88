<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { mendSweep } from '$lib/cutting/exercises/mend-sweep.ts';
  import AnswerDrawing from '../drawing/AnswerDrawing.svelte';
  import { followCuts } from '../drawing/follow/followers.ts';
</script>

<CodeExercise
  definition={mendSweep}
  follow={(input) => followCuts({ level: input, checked: true })}
>
  {#snippet draw({ input, answer })}<AnswerDrawing level={input} {answer} />{/snippet}
</CodeExercise>
