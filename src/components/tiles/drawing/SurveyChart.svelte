<script lang="ts">
  import { ratioBound } from '$lib/tiles/experiments/bound.ts';
  import { RULES } from '$lib/tiles/experiments/distortion.ts';
  import { ratioText } from '$lib/tiles/narrate/names.ts';
  import { USUAL_BAND } from '$lib/tiles/settings.ts';
  import {
    BARS,
    barsOf,
    positionOf,
    typical,
    type Measure,
    type Survey,
  } from '$lib/tiles/experiments/survey.ts';
  import { count, formatNumber } from '$lib/words.ts';
  import Axes, { plotArea } from '$components/drawing/Axes.svelte';
  import Stage from '$components/drawing/Stage.svelte';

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

<Stage
  label="{title}. {rows.map(({ name, summary }) => `${name}: ${summary}`).join('. ')}"
  height={380}
>
  {#snippet children({ width, height, narrow })}
    {const plot = $derived(plotArea(width, height, 14))}
    {const span = $derived(plot.right - plot.left)}
    {const across = (value: number): number => plot.left + span * positionOf(measure, value)}
    {const rowHeight = $derived((plot.bottom - plot.top + 6) / rows.length)}
    {#each ticks as tick (tick)}
      <path d="M{across(tick)} {plot.top}V{plot.bottom + 4}" stroke="var(--line)" />
    {/each}
    <Axes
      {plot}
      x={{ title, ticks: ticks.map((tick) => [across(tick), tick + unit]) }}
      y={{ title: `${count(survey.boards, 'board')} for each rule`, ticks: [] }}
    />
    {#each rows as { name, bars, tallest, middle, summary }, index (name)}
      {const base = $derived(plot.bottom - (rows.length - 1 - index) * rowHeight)}
      {const room = $derived(rowHeight - 28)}
      <g data-mark="rule-{index + 1}">
        <path
          d={bars
            .map(
              (boards, bar) =>
                `M${plot.left + ((bar + 0.5) * span) / BARS} ${base}v${(-room * boards) / tallest}`,
            )
            .join('')}
          stroke="var(--kind-{index + 1})"
          stroke-width={span / BARS - 0.6}
        />
        <path d="M{plot.left} {base}h{span}" stroke="var(--line-strong)" />
        <path d="M{across(middle)} {base}v{-room}" stroke="var(--ink)" stroke-width="2" />
        {#if measure === 'ratio'}
          <path
            d="M{across(WALL)} {base}v{-room}"
            stroke="var(--ink)"
            stroke-width="1.5"
            stroke-dasharray="4 3"
          />
        {/if}
        <g font-size={narrow ? 12 : 14}>
          <text class="halo" x={narrow ? 0 : plot.left} y={base - room - 7} font-weight="700">
            {name}
          </text>
          <text class="halo" x={narrow ? width : plot.right} y={base - room - 7} text-anchor="end">
            {summary}
          </text>
        </g>
      </g>
    {/each}
  {/snippet}
</Stage>
