<script lang="ts">
  import * as v from 'valibot';
  import { Experiment } from '$components/browser/experiment.svelte.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import RunBar from '$components/controls/RunBar.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import { batchOf } from '$lib/dungeons/experiments/batch.ts';
  import type { ManyWalksReport, ManyWalksOptions } from '$lib/dungeons/experiments/many-walks.ts';
  import { house } from '$lib/dungeons/examples/house.ts';
  import { barWidthFor, exactBars } from '$lib/dungeons/experiments/histogram.ts';
  import { planSchema } from '$lib/dungeons/floor-plan.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { checked } from '$lib/schema.ts';
  import { count, formatNumber, percent } from '$lib/words.ts';
  import Histogram from '../drawing/Histogram.svelte';
  import { planForm } from '../input/dungeon-form.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import type { Look } from '../drawing/plan/scene.ts';
  import Readout from '../drawing/Readout.svelte';

  const SIZES = [100, 1000, 100_000, 10_000_000];
  const WORK_BETWEEN_FRAMES = 1_500_000;
  const MILLISECONDS_A_FRAME = 90;
  const schema = v.object({ plan: planSchema, randomStart: v.boolean(), runs: v.picklist(SIZES) });

  let input = $state.raw({ plan: house, randomStart: true, runs: 100_000 });
  const { plan, randomStart, runs } = $derived(input);
  const experiment = new Experiment<ManyWalksOptions, ManyWalksReport>(
    () =>
      new Worker(new URL('../workers/many-walks.worker.ts', import.meta.url), { type: 'module' }),
  );

  const batch = $derived(batchOf(prepare(plan), randomStart));
  const quickOdds = $derived(exactBars(batch, WORK_BETWEEN_FRAMES));
  const odds = $derived(experiment.latest?.exact ?? quickOdds);
  const exact = $derived(typeof odds === 'string' ? undefined : odds);
  const problem = $derived(
    experiment.error ?? (experiment.latest && !exact ? String(odds) : undefined),
  );

  // The walks are over in a blink, so the histogram fills in from a recording.
  let shown = $state(0);
  const frames = $derived(experiment.latest?.frames ?? []);
  const frame = $derived(frames.at(Math.min(shown, frames.length - 1)));
  const isFilling = $derived(shown < frames.length - 1);
  $effect(() => {
    if (!isFilling) return;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const timer = setInterval(() => (shown = isCalm ? Infinity : shown + 1), MILLISECONDS_A_FRAME);
    return () => clearInterval(timer);
  });
  const isOver = $derived(frame !== undefined && !experiment.running && !isFilling);

  function run(): void {
    shown = 0;
    experiment.start({ dungeon: plan, randomStart, runs, seed: freshSeed() });
  }

  function cancel(): void {
    experiment.cancel();
    shown = Infinity;
  }

  function change(part: Partial<typeof input>): void {
    experiment.clear();
    input = { ...input, ...part };
  }

  function look(name: string): Look | undefined {
    const share = frame?.byStart[plan.rooms.findIndex((room) => room.name === name)] ?? null;
    return share === null
      ? undefined
      : { tone: share < 0.5 ? 'rejected' : 'done', badge: percent(share) };
  }
</script>

<Figure
  id="dungeons-many-walks"
  title="A crowd of wanderers"
  caption="The line is worked out exactly, with no dice. Run the walks and watch the bars rise to meet it. The plan shows how often a walk from each room wins."
  link={{ save: () => input, restore: (state) => change(checked(schema, state, 'This link')) }}
>
  <Pin>
    <div class="plan-pair">
      <Histogram
        barWidth={experiment.latest?.barWidth ?? exact?.barWidth ?? barWidthFor(batch.budget)}
        exact={exact?.bars}
        sampled={frame?.bars}
      />
      <div>
        <PlanDrawing
          {plan}
          {look}
          heights={[300, 252, 192]}
          legend={false}
          adventurer={{ room: randomStart ? undefined : plan.start }}
          action="Always start in"
          onpick={(start) => change({ plan: { ...plan, start }, randomStart: false })}
        />
      </div>
    </div>
    <Readout
      items={[
        [
          'Walks',
          formatNumber(frame?.runs ?? 0),
          isOver ? `in ${formatNumber(experiment.milliseconds)} ms` : '',
        ],
        [
          'Solved',
          frame ? percent(frame.solved / frame.runs, 1) : '–',
          exact && frame ? `exact ${percent(exact.success, 1)}` : '',
        ],
        [
          'Mean moves',
          frame ? formatNumber(frame.meanMoves, 1) : '–',
          exact && frame ? `exact ${formatNumber(exact.meanMoves, 1)}` : '',
        ],
        ['Longest', frame ? formatNumber(frame.maxMoves) : '–', `of ${formatNumber(batch.budget)}`],
      ]}
    />
  </Pin>
  <p class="visually-hidden" role="status">
    {#if isOver && frame}{percent(frame.solved / frame.runs, 1)} of {count(frame.runs, 'walk')} won.{/if}
  </p>
  <RunBar
    label="Run the walks"
    running={experiment.running || isFilling}
    progress={(frame?.runs ?? 0) / runs}
    onstart={run}
    oncancel={cancel}
  />
  <Message text={problem} tone="wrong" />
  <InputSettings input={plan} form={planForm} onchange={(plan) => change({ plan })}>
    <label class="inline-field">
      Walks
      <select bind:value={() => runs, (runs) => change({ runs })}>
        {#each SIZES as size (size)}<option value={size}>{formatNumber(size)}</option>{/each}
      </select>
    </label>
    <Choice
      label="Start"
      bind:value={() => randomStart, (randomStart) => change({ randomStart })}
      options={[
        [true, 'anywhere'],
        [false, 'in one room'],
      ]}
    />
  </InputSettings>
</Figure>
