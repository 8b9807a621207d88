<script lang="ts">
  import { Documents } from '$components/documents/documents.svelte.ts';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { highest } from '$lib/__chapter__/algorithms/running-best.ts';
  import { FIRST_PEAKS, randomPeaks } from '$lib/__chapter__/examples/peaks.ts';
  import { peaksSchema } from '$lib/__chapter__/peaks.ts';
  import { checked } from '$lib/schema.ts';
  import PeaksChart from '../drawing/PeaksChart.svelte';
  import { peaksForm } from '../input/peaks-form.ts';

  const id = '__chapter__-sandbox';
  const documents = new Documents({
    id,
    defaultName: 'My peaks',
    schema: peaksSchema,
    example: FIRST_PEAKS,
  });
  const peaks = $derived(documents.current);
  const best = $derived(highest(peaks));
  const link: Linkable = {
    save: () => peaks,
    restore: (state, source) => documents.receive(checked(peaksSchema, state, 'This link'), source),
  };
</script>

<Figure
  {id}
  title="Your own peaks"
  caption="The line rests on the highest peak."
  {link}
  {documents}
  sandbox
>
  <PeaksChart {peaks} {best} at={peaks.indexOf(best)} />
  <Remark text="The highest peak is {best}." />
  <InputSettings
    input={peaks}
    example={randomPeaks}
    form={peaksForm}
    onchange={(next) => documents.push(next)}
  />
</Figure>
