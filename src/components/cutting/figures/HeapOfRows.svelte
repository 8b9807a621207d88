<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { hangByStart } from '$lib/cutting/algorithms/hang-by-start.ts';
  import { exampleRows, ROWS_LEVEL } from '$lib/cutting/examples/packed-levels.ts';
  import { levelSchema } from '$lib/cutting/level.ts';
  import { narrateRows } from '$lib/cutting/narrate/rows.ts';
  import { hangByStartListing } from '$lib/cutting/programs/listings/hang-by-start.ts';
  import { record } from '$lib/trace.ts';
  import { followRows } from '../drawing/follow/rows-followers.ts';
  import HangDrawing from '../drawing/rows/HangDrawing.svelte';
  import { levelForm } from '../input/level-input.ts';

  let level = $state.raw(ROWS_LEVEL);
</script>

<Stepper
  id="cutting-heap-of-rows"
  title="A heap of rows"
  caption="The heap holds each row’s letter, and the point where that row ends. The rule only ever looks at the top one."
  bind:input={level}
  schema={levelSchema}
  trace={(input) => record(hangByStart(input)).steps}
  firstFrame={(steps) => steps.findIndex(({ label }) => label === 'reuse') - 1}
  listing={hangByStartListing(level)}
  follow={followRows(level)}
  narrate={(step) => narrateRows(level, step)}
  example={exampleRows}
  form={levelForm}
>
  {#snippet drawing(step)}<HangDrawing {level} {step} withHeap />{/snippet}
</Stepper>
