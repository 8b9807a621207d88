<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { firstOutOfOrder, MOST_IN_HEAP } from '$lib/cutting/examples/heaps.ts';
  import { writeTheSift } from '$lib/cutting/exercises/write-the-sift.ts';
  import { followHeap } from '../drawing/follow/rows-followers.ts';
  import { viewOfNumbers } from '../drawing/rows/heap-view.ts';
  import HeapDrawing from '../drawing/rows/HeapDrawing.svelte';
</script>

<CodeExercise definition={writeTheSift} follow={(heap) => followHeap(heap)}>
  {#snippet draw({ input, answer })}
    {const numbers = $derived(
      Array.isArray(answer) ? answer.filter(Number.isFinite).slice(0, MOST_IN_HEAP) : [],
    )}
    <HeapDrawing
      view={viewOfNumbers(numbers)}
      room={input.length}
      faulty={firstOutOfOrder(numbers)}
      height={230}
    />
  {/snippet}
</CodeExercise>
