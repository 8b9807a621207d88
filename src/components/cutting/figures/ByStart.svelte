<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { rowSteps } from '$lib/cutting/algorithms/hang-by-start.ts';
  import { exampleRows, ROWS_LEVEL } from '$lib/cutting/examples/packed-levels.ts';
  import { levelSchema } from '$lib/cutting/level.ts';
  import { narrateRows } from '$lib/cutting/narrate/rows.ts';
  import HangDrawing from '../drawing/rows/HangDrawing.svelte';
  import { levelForm } from '../input/level-input.ts';

  let level = $state.raw(ROWS_LEVEL);
</script>

<Stepper
  id="cutting-by-start"
  title="From left to right"
  caption="The dashed line stands at the start of the next segment. A row is free if it ends before that line."
  bind:input={level}
  schema={levelSchema}
  trace={rowSteps}
  firstFrame={(steps) => Math.min(5, steps.length - 1)}
  narrate={(step) => narrateRows(level, step)}
  example={exampleRows}
  form={levelForm}
>
  {#snippet drawing(step)}<HangDrawing {level} {step} />{/snippet}
</Stepper>
