<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { wholeGame } from '$lib/cutting/algorithms/binary-search.ts';
  import { countQuestions, unluckyAnswers } from '$lib/cutting/exercises/count-questions.ts';
  import Ladder from '../drawing/search/Ladder.svelte';
</script>

<StepExercise definition={countQuestions}>
  {#snippet board({ instance, done })}
    {const { cuts, first, times } = $derived(instance[Math.min(done.length, instance.length - 1)])}
    {#if !times}<Ladder
        start={wholeGame(cuts)}
        answers={[]}
        allowed={0}
        aim={first}
        height={44}
      />{/if}
  {/snippet}
  {#snippet afterwards({ instance })}
    {const sum = $derived(instance[instance.length - 1])}
    {const answers = $derived(unluckyAnswers(sum))}
    <Ladder start={wholeGame(sum.cuts)} {answers} allowed={answers.length} counted height={300} />
  {/snippet}
</StepExercise>
