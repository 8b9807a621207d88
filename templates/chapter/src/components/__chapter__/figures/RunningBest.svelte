<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { runningBest } from '$lib/__chapter__/algorithms/running-best.ts';
  import { FIRST_PEAKS, randomPeaks } from '$lib/__chapter__/examples/peaks.ts';
  import { narrateBest } from '$lib/__chapter__/narrate/running-best.ts';
  import { peaksSchema } from '$lib/__chapter__/peaks.ts';
  import { runningBestListing } from '$lib/__chapter__/programs/listings/running-best.ts';
  import { record } from '$lib/trace.ts';
  import PeaksChart from '../drawing/PeaksChart.svelte';
  import { peaksForm } from '../input/peaks-form.ts';

  let input = $state.raw(FIRST_PEAKS);
</script>

<Stepper
  id="__chapter__-running-best"
  title="The running best"
  caption="The dashed line is the best so far. It never goes down."
  bind:input
  schema={peaksSchema}
  trace={(peaks) => record(runningBest(peaks)).steps}
  listing={runningBestListing(input)}
  narrate={narrateBest}
  variables={({ best }) => ({ best })}
  example={randomPeaks}
  form={peaksForm}
>
  {#snippet drawing({ peaks, best, at })}<PeaksChart {peaks} {best} {at} />{/snippet}
</Stepper>
