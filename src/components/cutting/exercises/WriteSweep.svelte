<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { writeSweep } from '$lib/cutting/exercises/write-sweep.ts';
  import AnswerDrawing from '../drawing/AnswerDrawing.svelte';
  import { followCuts } from '../drawing/follow/followers.ts';
</script>

<CodeExercise
  definition={writeSweep}
  follow={(input) => followCuts({ level: input, checked: true })}
>
  {#snippet draw({ input, answer })}<AnswerDrawing level={input} {answer} />{/snippet}
</CodeExercise>
