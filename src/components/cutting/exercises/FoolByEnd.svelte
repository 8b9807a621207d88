<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { foolByEnd, rowsByEnd } from '$lib/cutting/exercises/fool-by-end.ts';
  import { MAX_BUILT, wholeLevel } from '$lib/cutting/exercises/shared/counterexample.ts';
  import { USUAL_RANGE } from '$lib/cutting/level.ts';
  import { inFirstFreeRows, orderBy } from '$lib/cutting/rows.ts';
  import RowsBoard from '../drawing/rows/RowsBoard.svelte';
  import SegmentEditor from '../input/SegmentEditor.svelte';
</script>

<BreakExercise definition={foolByEnd}>
  {#snippet editor({ instance, build, change })}
    {const level = $derived(wholeLevel(instance, build))}
    <SegmentEditor
      segments={level}
      pinned={1}
      most={MAX_BUILT + 1}
      height={220}
      onchange={change && ((next) => change(next.slice(1)))}
    />
    <small>The top segment is fixed. This is how the rule hangs them:</small>
    <RowsBoard {level} rows={rowsByEnd(level)} range={USUAL_RANGE} height={140} />
  {/snippet}
  {#snippet failure({ instance, build })}
    {const level = $derived(wholeLevel(instance, build))}
    <small>Going by start does better:</small>
    <RowsBoard
      {level}
      rows={inFirstFreeRows(level, orderBy(level, 'start'))}
      range={USUAL_RANGE}
      height={120}
    />
  {/snippet}
</BreakExercise>
