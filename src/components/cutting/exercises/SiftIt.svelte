<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import Player from '$components/player/Player.svelte';
  import { roomFor, useHeap } from '$lib/cutting/algorithms/use-heap.ts';
  import { siftingOf, siftIt } from '$lib/cutting/exercises/sift-it.ts';
  import { narrateHeap } from '$lib/cutting/narrate/heap.ts';
  import { record } from '$lib/trace.ts';
  import HeapDrawing from '../drawing/rows/HeapDrawing.svelte';
</script>

<StepExercise definition={siftIt}>
  {#snippet board({ instance, done, wrong, answer })}
    {const { heap, at } = $derived(
      done.length < instance.moves.length
        ? siftingOf(instance, done.length).before
        : [...useHeap(instance)].reverse()[0],
    )}
    <HeapDrawing view={{ heap, at }} room={roomFor(instance)} faulty={wrong} onpick={answer} />
  {/snippet}
  {#snippet afterwards({ instance })}
    <Player steps={record(useHeap(instance)).steps} narrate={narrateHeap}>
      {#snippet drawing(step)}<HeapDrawing view={step} room={roomFor(instance)} />{/snippet}
    </Player>
  {/snippet}
</StepExercise>
