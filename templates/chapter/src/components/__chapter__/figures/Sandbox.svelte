<script lang="ts">
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/host.ts';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { highest } from '$lib/__chapter__/algorithms/running-best.ts';
  import { FIRST_PEAKS, randomPeaks } from '$lib/__chapter__/examples/peaks.ts';
  import { peaksSchema } from '$lib/__chapter__/peaks.ts';
  import { checked } from '$lib/schema.ts';
  import PeaksChart from '../drawing/PeaksChart.svelte';
  import { peaksForm } from '../input/peaks-form.ts';

  let peaks = $state.raw(FIRST_PEAKS);
  const best = $derived(highest(peaks));
  const link: Linkable = {
    save: () => peaks,
    restore: (state) => void (peaks = checked(peaksSchema, state, 'This link')),
  };
</script>

<Figure
  id="__chapter__-sandbox"
  title="Your own peaks"
  caption="The line rests on the highest peak."
  {link}
>
  <PeaksChart {peaks} {best} at={peaks.indexOf(best)} />
  <Remark text="The highest peak is {best}." />
  <InputSettings
    input={peaks}
    example={randomPeaks}
    form={peaksForm}
    onchange={(next) => (peaks = next)}
  />
</Figure>
