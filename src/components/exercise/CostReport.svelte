<script lang="ts" generics="Input">
  import { onMount } from 'svelte';
  import {
    COST_SIZES,
    describeCosts,
    growsFaster,
    measureCosts,
    type Costs,
  } from '$lib/exercise/cost.ts';
  import type { CodeExercise, Growth } from '$lib/exercise/types.ts';
  import Chart from '../chart/Chart.svelte';
  import Dots from '../chart/Dots.svelte';
  import type { Point } from '../chart/frame.ts';
  import Legend from '../chart/Legend.svelte';
  import Line from '../chart/Line.svelte';
  import { language } from '../code/language.svelte.ts';
  import { Run } from '../code/run.svelte.ts';
  import RunStatus from '../code/RunStatus.svelte';
  import Button from '../controls/Button.svelte';
  import Prompt from './Prompt.svelte';

  interface Props {
    definition: CodeExercise<Input>;
    growth: Growth<Input>;
    source: string;
  }

  let { definition, growth, source }: Props = $props();

  const HIDDEN_WORK = {
    python: '`in` on a list, `index`, `remove`, `pop(0)` or `sorted`',
    javascript: '`includes`, `indexOf`, `filter`, `shift` or `sort`',
  };
  const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });
  const SERIES = [
    { who: 'mine', name: 'Yours', colour: 'var(--kind-2)', dashed: false },
    { who: 'ours', name: 'Ours', colour: 'var(--kind-1)', dashed: true },
  ] as const;
  const run = new Run<{ mine: Costs; ours: Costs }>(() => source);
  const pointsOf = ({ steps }: Costs): Point[] => steps.map((each, at) => [COST_SIZES[at], each]);

  function measure(): void {
    const chosen = language.current;
    const { solution } = definition.languages[chosen];
    void run.start(async (_, runJob) => ({
      mine: await measureCosts(definition, growth, { source, language: chosen }, runJob),
      ours: await measureCosts(definition, growth, { source: solution, language: chosen }, runJob),
    }));
  }

  onMount(measure);
</script>

<div class="stack cost-report">
  <RunStatus {run} />
  {#if run.result}
    {const { mine, ours } = $derived(run.result)}
    {const sizes = $derived(mine.steps.length > 2 ? mine.steps.length : ours.steps.length)}
    {const shown = $derived({ mine, ours: { ...ours, steps: ours.steps.slice(0, sizes) } })}
    <Chart
      label="Steps against the number of {growth.things}, for your program and for ours."
      height={240}
      x={{ title: `Number of ${growth.things}`, domain: [0, COST_SIZES[sizes - 1]], ticks: 4 }}
      y={{
        title: 'Steps',
        domain: [0, 1.1 * Math.max(...mine.steps, ...shown.ours.steps)],
        ticks: 4,
        format: COMPACT.format,
      }}
    >
      {#each SERIES as { who, colour, dashed } (who)}
        <Line points={pointsOf(shown[who])} {colour} {dashed} thickness={3} />
        <Dots points={pointsOf(shown[who])} {colour} radius={3} />
      {/each}
      <Legend entries={SERIES} />
    </Chart>
    <div class="stack" role="status">
      <p><b>Yours.</b> {describeCosts(mine, growth.things)}</p>
      <p><b>Ours.</b> {describeCosts(shown.ours, growth.things)}</p>
      {#if growsFaster(mine, ours)}
        <p>
          <Prompt
            text="Look for a loop inside a loop. One can hide in {HIDDEN_WORK[
              language.current
            ]}, which each go through a whole list."
          />
        </p>
      {/if}
    </div>
    <small>Work inside built-in functions counts too. This does not change your score.</small>
  {:else if !run.running}
    <div><Button label="Measure it" icon="play" data-run onclick={measure} /></div>
  {/if}
</div>

<style>
  p {
    margin: 0;
  }
</style>
