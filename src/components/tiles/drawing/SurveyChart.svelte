<script lang="ts">
  import { ratioBound } from '$lib/tiles/experiments/bound.ts';
  import { RULES } from '$lib/tiles/experiments/distortion.ts';
  import { ratioText } from '$lib/tiles/narrate/names.ts';
  import { USUAL_BAND } from '$lib/tiles/settings.ts';
  import {
    BARS,
    barsOf,
    SPANS,
    typical,
    type Measure,
    type Survey,
  } from '$lib/tiles/experiments/survey.ts';
  import { count, formatNumber } from '$lib/words.ts';
  import Bars from '$components/chart/Bars.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import Plot from '$components/chart/Plot.svelte';
  import Rule from '$components/chart/Rule.svelte';

  let { survey, measure }: { survey: Survey; measure: Measure } = $props();

  const AXES = {
    ratio: { title: 'Worst aspect ratio on the board', ticks: [1, 5, 25, 125, 625], unit: '' },
    smallest: {
      title: 'Smallest tile, against an equal share',
      ticks: [0.1, 1, 10, 100],
      unit: '%',
    },
    stretch: {
      title: 'Typical stretch of a shuffled piece',
      ticks: [1, 2, 4, 8, 16, 32],
      unit: '',
    },
  };
  const WALL = ratioBound(USUAL_BAND);
  const { title, ticks, unit } = $derived(AXES[measure]);
  const x = $derived({ scale: 'log' as const, domain: SPANS[measure] });
  const edgeOf = (bar: number): number => x.domain[0] * (x.domain[1] / x.domain[0]) ** (bar / BARS);

  const rows = $derived(
    survey.tallies.map((tallies, index) => {
      const tally = tallies[measure];
      const bars = barsOf(tally);
      const [middle, worst] = [
        typical(measure, tally),
        measure === 'smallest' ? tally.least : tally.most,
      ];
      const worstText = worst < 10 ? formatNumber(worst, 2) : ratioText(worst);
      const summary = `typical ${ratioText(middle)}${unit}, worst ${worstText}${unit}`;
      return { name: RULES[index].name, bars, tallest: Math.max(...bars), middle, summary };
    }),
  );
</script>

<Chart
  label="{title}. {rows.map(({ name, summary }) => `${name}: ${summary}`).join('. ')}"
  height={380}
  x={{ ...x, title, ticks, format: (tick) => tick + unit, grid: true }}
  y={{
    title: `${count(survey.boards, 'board')} for each rule`,
    scale: 'band',
    domain: rows.map(({ name }) => name),
    hidden: true,
  }}
  margin={{ top: 26 }}
>
  {#snippet children({ y, left, right, width, narrow })}
    {#each rows as { name, bars, tallest, middle, summary }, index (name)}
      <g data-mark="rule-{index + 1}" transform="translate(0 {y.at(name) - y.bandwidth / 2})">
        <Plot
          {width}
          height={y.bandwidth}
          x={{ ...x, hidden: true }}
          y={{ domain: [0, tallest], hidden: true }}
          margin={{ left, right: width - right, top: 28, bottom: 0 }}
        >
          <Bars
            bars={bars.map((boards, bar) => [[edgeOf(bar), edgeOf(bar + 1)], boards])}
            colour="var(--kind-{index + 1})"
            gap={0.6}
          />
          <Rule y={0} colour="var(--line-strong)" thickness={1} />
          <Rule x={middle} />
          {#if measure === 'ratio'}<Rule x={WALL} thickness={1.5} dashed />{/if}
        </Plot>
        <g font-size={narrow ? 12 : 14}>
          <text class="halo" x={narrow ? 0 : left} y="21" font-weight="700">{name}</text>
          <text class="halo" x={narrow ? width : right} y="21" text-anchor="end">{summary}</text>
        </g>
      </g>
    {/each}
  {/snippet}
</Chart>
