<script lang="ts">
  import * as v from 'valibot';
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import RunBar from '$components/controls/RunBar.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import {
    race,
    USUAL_RACE,
    type RaceSetup,
    type Standings,
  } from '$lib/cutting/experiments/race.ts';
  import { RULE_IDS, RULES, type RuleId } from '$lib/cutting/algorithms/rules.ts';
  import { checked, seedSchema, wholeNumber } from '$lib/schema.ts';
  import { finish } from '$lib/trace.ts';
  import { count, formatNumber } from '$lib/words.ts';
  import RaceChart from '../drawing/RaceChart.svelte';
  import RulePlayer, { LAST_STEP } from '../players/RulePlayer.svelte';

  const LEVELS_AT_ONCE = 10;
  const [SMALLEST, LARGEST] = [2, 20];

  let setup = $state.raw(USUAL_RACE);
  let picked: RuleId = $state('starts-first');
  let step = $state(LAST_STEP);
  const experiment = new Experiment<RaceSetup, Standings>(
    () => new Worker(new URL('../workers/race.worker.ts', import.meta.url), { type: 'module' }),
  );

  const opening = $derived(finish(race({ ...setup, levels: LEVELS_AT_ONCE })));
  const standings = $derived(experiment.latest ?? opening);
  const settled = $derived(experiment.running ? opening : standings);
  const smallest = $derived(settled.tallies.find(({ rule }) => rule === picked)?.smallest);
  const verdict = $derived(
    smallest
      ? `The smallest level that “${RULES[picked].name}” lost has ${count(smallest.length, 'segment')}.`
      : `“${RULES[picked].name}” lost none of the first ${formatNumber(settled.levels)} levels.`,
  );

  function change(changes: Partial<RaceSetup>): void {
    experiment.clear();
    step = LAST_STEP;
    setup = { ...setup, ...changes };
  }

  const shape = v.object({
    seed: seedSchema,
    size: wholeNumber(SMALLEST, LARGEST),
    rule: v.picklist(RULE_IDS),
    hasRun: v.boolean(),
    step: wholeNumber(0, LAST_STEP),
  });
  const hasRun = $derived(experiment.latest !== undefined);
  const link: Linkable = {
    save: () => ({ seed: setup.seed, size: setup.size, rule: picked, hasRun, step }),
    restore(state) {
      const linked = checked(shape, state, 'This link');
      change({ seed: linked.seed, size: linked.size });
      [picked, step] = [linked.rule, linked.step];
      if (linked.hasRun) experiment.start(setup);
    },
  };
</script>

<Figure
  id="cutting-race"
  title="The race"
  caption="All four rules play the same random levels. Pick a bar to open the smallest level that its rule lost, with the segments that played no part taken out."
  {link}
>
  <div class="race holds-pin">
    <div class="stack">
      <Pin>
        <RunBar
          label="Race {formatNumber(setup.levels)} levels"
          running={experiment.running}
          progress={standings.levels / setup.levels}
          onstart={() => experiment.start(setup)}
          oncancel={() => experiment.cancel()}
        />
        <RaceChart
          {standings}
          bind:picked={() => picked, (rule) => ([picked, step] = [rule, LAST_STEP])}
        />
      </Pin>
    </div>
    <div class="stack loss">
      <Message text={experiment.error ?? verdict} tone={experiment.error ? 'wrong' : 'plain'} />
      {#if smallest}<RulePlayer
          level={smallest}
          rule={picked}
          bind:index={step}
          height={170}
        />{/if}
    </div>
  </div>
  <div class="settings">
    <Range
      label="Segments a level"
      bind:value={() => setup.size, (size) => change({ size })}
      min={SMALLEST}
      max={LARGEST}
    />
    <Button label="Other levels" icon="dice" onclick={() => change({ seed: freshSeed() })} />
  </div>
</Figure>

<style>
  .race {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.6rem 1.6rem;
  }
  .loss {
    min-height: 24.5rem;
    container: panel / inline-size;
  }
</style>
