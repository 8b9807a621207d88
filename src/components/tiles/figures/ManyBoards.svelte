<script lang="ts">
  import { onMount } from 'svelte';
  import * as v from 'valibot';
  import { checked, seedSchema, wholeNumber } from '$lib/schema.ts';
  import {
    MEASURES,
    runSurvey,
    type Measure,
    type Survey,
    type SurveySetup,
  } from '$lib/tiles/experiments/survey.ts';
  import { formatNumber } from '$lib/words.ts';
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import RunBar from '$components/controls/RunBar.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import SurveyChart from '../drawing/SurveyChart.svelte';

  const ID = 'tiles-many-boards';
  const FIRST_LOOK = 30;
  const FULL_RUN = 10_000;
  let plan = $state.raw({ tiles: 24, seed: 0 });
  let measure: Measure = $state('ratio');

  const experiment = new Experiment<SurveySetup, Survey>(
    () => new Worker(new URL('../workers/survey.worker.ts', import.meta.url), { type: 'module' }),
  );
  const firstLook = $derived(runSurvey({ ...plan, boards: FIRST_LOOK }));
  const run = (): void => experiment.start({ ...plan, boards: FULL_RUN });

  function change(changes: Partial<typeof plan>): void {
    experiment.clear();
    plan = { ...plan, ...changes };
  }

  // A cue names the measure that it speaks of. Resetting the figure would throw away a long run.
  onMount(() => {
    const follow = (event: Event): void => {
      measure = MEASURES.find((each) => each === (event as CustomEvent).detail) ?? measure;
    };
    const figure = document.getElementById(ID);
    figure?.addEventListener('cue', follow);
    return () => figure?.removeEventListener('cue', follow);
  });

  const link: Linkable = {
    save: () => ({ plan, measure, ran: experiment.latest !== undefined }),
    restore(state) {
      const schema = v.object({
        plan: v.object({ tiles: wholeNumber(2, 60), seed: seedSchema }),
        measure: v.picklist(MEASURES),
        ran: v.boolean(),
      });
      const linked = checked(schema, state, 'This link');
      change(linked.plan);
      measure = linked.measure;
      if (linked.ran) run();
    },
  };
</script>

<Figure
  id={ID}
  title="Thousands of boards"
  caption="A tall bar means that many boards scored about that much, and the solid line marks the median. Each step along the scale multiplies, so a little to the right is a lot more."
  {link}
>
  <Pin>
    <Choice
      label="Measure"
      hideLabel
      bind:value={measure}
      options={[
        ['ratio', 'Aspect ratio'],
        ['smallest', 'Smallest tile'],
        ['stretch', 'Stretch'],
      ]}
    />
    <div data-steps={MEASURES.join(' ')}>
      <SurveyChart survey={experiment.latest ?? firstLook} {measure} />
    </div>
  </Pin>
  <RunBar
    label="Cut {formatNumber(FULL_RUN)} boards"
    running={experiment.running}
    progress={(experiment.latest?.boards ?? 0) / FULL_RUN}
    onstart={run}
    oncancel={() => experiment.cancel()}
  />
  <Message text={experiment.error} tone="wrong" />
  <div class="settings">
    <Button label="New example" icon="dice" onclick={() => change({ seed: freshSeed() })} />
    <Range
      label="Tiles"
      min={2}
      max={60}
      bind:value={() => plan.tiles, (tiles) => change({ tiles })}
    />
  </div>
</Figure>
