<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { bestChoice, bestTotal } from '$lib/cutting/algorithms/prize-table.ts';
  import { writeTheTable } from '$lib/cutting/exercises/write-the-table.ts';
  import { followPrizes } from '../drawing/follow/prize-followers.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
</script>

<CodeExercise definition={writeTheTable} follow={followPrizes}>
  {#snippet draw({ input, answer })}
    <PrizeBoard
      level={input}
      kept={answer === bestTotal(input) ? bestChoice(input) : []}
      height={Math.min(300, 60 + input.length * 28)}
    />
  {/snippet}
</CodeExercise>
