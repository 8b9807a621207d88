<script lang="ts">
  import { MOST_STRIPS } from '$lib/tiles/examples/rows.ts';
  import { countQuickly } from '$lib/tiles/exercises/count-quickly.ts';
  import { count } from '$lib/words.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { followRow } from '../drawing/follow/row-follower.ts';
  import ValuesBoard from '../drawing/row/ValuesBoard.svelte';
</script>

<CodeExercise definition={countQuickly} follow={(row) => followRow({ picture: 'balloons', row })}>
  {#snippet draw({ input, answer })}
    <p>{Number.isInteger(answer) ? count(Number(answer), 'crossing') : 'No count'}</p>
    {#if input.length > 0 && input.length <= MOST_STRIPS}<ValuesBoard values={input} />{/if}
  {/snippet}
</CodeExercise>
