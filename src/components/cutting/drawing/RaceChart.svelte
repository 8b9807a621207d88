<script lang="ts">
  import { sum } from 'd3-array';
  import Bars from '$components/chart/Bars.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import Legend from '$components/chart/Legend.svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import type { Standings, Tally } from '$lib/cutting/experiments/race.ts';
  import { RULES, type RuleId } from '$lib/cutting/algorithms/rules.ts';
  import { formatNumber, percent } from '$lib/words.ts';

  interface Props {
    standings: Standings;
    picked: RuleId;
  }

  let { standings, picked = $bindable() }: Props = $props();

  const MARGINS = ['by 1 cut', 'by 2', 'by 3 or more'];
  const SHADES = [0.4, 0.7, 1];
  const [LEGEND, ROW, INSET] = [52, 62, 8];
  const { levels, tallies } = $derived(standings);

  const legend = MARGINS.map((name, margin) => ({
    name,
    colour: 'var(--rejected)',
    shape: 'bar' as const,
    opacity: SHADES[margin],
  }));

  const lostBefore = ({ lostBy }: Tally, margin: number): number => sum(lostBy.slice(0, margin));
  const detail = ({ losses, lostBy }: Tally): string =>
    losses === 0
      ? 'No losses'
      : lostBy
          .flatMap((lost, at) => (lost ? `${formatNumber(lost)} ${MARGINS[at]}` : []))
          .join(' · ');
</script>

<Chart
  label="How often each rule used too many cuts"
  height={LEGEND + tallies.length * ROW}
  interactive
  x={{ domain: [0, levels], hidden: true }}
  y={{
    title: `Levels lost, out of ${formatNumber(levels)}`,
    scale: 'band',
    domain: tallies.map(({ rule }) => rule),
    hidden: true,
  }}
  margin={{ left: INSET, right: INSET, top: LEGEND, bottom: 0 }}
>
  {#snippet children({ y, left, right, width })}
    <Legend entries={legend} position="above-left" />
    {#each tallies as tally (tally.rule)}
      {const { rule, losses } = $derived(tally)}
      {const middle = $derived(y.at(rule))}
      <!-- The bar is named by its own text, which also gives its figures. -->
      <g
        data-mark={rule}
        aria-pressed={rule === picked}
        {...pickable(RULES[rule].name, () => (picked = rule))}
        aria-label={undefined}
      >
        <rect
          class={['card', { picked: rule === picked }]}
          y={middle - ROW / 2}
          {width}
          height={ROW - 3}
          rx="8"
        />
        <text x={left} y={middle - 14} font-weight="700">{RULES[rule].name}</text>
        <text x={right} y={middle - 14} font-weight="700" text-anchor="end">
          {percent(losses / levels)}
        </text>
        <Bars bars={[[levels, rule]]} colour="var(--well)" thickness={15} />
        {#each SHADES as opacity, margin (margin)}
          <Bars
            bars={[[[lostBefore(tally, margin), lostBefore(tally, margin + 1)], rule]]}
            colour="var(--rejected)"
            thickness={15}
            {opacity}
            glide
          />
        {/each}
        <text x={left} y={middle + 21} font-size="12" fill="var(--ink-soft)">{detail(tally)}</text>
      </g>
    {/each}
  {/snippet}
</Chart>

<style>
  .card {
    fill: transparent;
  }
  .picked {
    stroke: var(--current);
    stroke-width: 2;
  }
</style>
