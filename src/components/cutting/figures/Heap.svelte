<script lang="ts">
  import type { TextForm } from '$components/figure/InputEditor.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { roomFor, useHeap, type HeapScript } from '$lib/cutting/algorithms/use-heap.ts';
  import { exampleHeap, FIRST_HEAP, heapScriptSchema } from '$lib/cutting/examples/heaps.ts';
  import { narrateHeap } from '$lib/cutting/narrate/heap.ts';
  import { useHeapListing } from '$lib/cutting/programs/listings/use-heap.ts';
  import { record } from '$lib/trace.ts';
  import { followHeap } from '../drawing/follow/rows-followers.ts';
  import HeapDrawing from '../drawing/rows/HeapDrawing.svelte';

  let script = $state.raw(FIRST_HEAP);
  const trace = (input: HeapScript) => record(useHeap(input)).steps;
  const room = $derived(roomFor(script));

  const form: TextForm<HeapScript> = {
    label: 'Numbers and moves',
    help: 'First line: the numbers in the heap. Second line: numbers to add, and “take” for the smallest.',
    format: ({ numbers, moves }) => `${numbers.join(' ')}\n${moves.join(' ')}`.trim(),
    parse: async (text) => (await import('$lib/cutting/read/heap-script.ts')).readHeapScript(text),
  };
</script>

<Stepper
  id="cutting-heap"
  title="One heap, two pictures"
  caption="The tree and the array hold the same numbers. The small grey numbers are their places. Watch each swap happen in both."
  bind:input={script}
  schema={heapScriptSchema}
  {trace}
  listing={useHeapListing(script)}
  follow={followHeap(script.numbers, room)}
  narrate={narrateHeap}
  example={exampleHeap}
  {form}
>
  {#snippet drawing(step)}<HeapDrawing view={step} {room} />{/snippet}
</Stepper>
