<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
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
  const [LEGEND, ROW, INSET] = [44, 62, 8];
  const { levels, tallies } = $derived(standings);

  const lostBefore = ({ lostBy }: Tally, margin: number): number =>
    lostBy.slice(0, margin).reduce((sum, lost) => sum + lost, 0);
  const detail = ({ losses, lostBy }: Tally): string =>
    losses === 0
      ? 'No losses'
      : lostBy
          .flatMap((lost, at) => (lost ? `${formatNumber(lost)} ${MARGINS[at]}` : []))
          .join(' · ');
</script>

<Stage label="How often each rule used too many cuts" height={LEGEND + 4 * ROW} interactive>
  {#snippet children({ width })}
    {const scale = $derived((width - 2 * INSET) / levels)}
    <text y="12" font-weight="700">Levels lost, out of {formatNumber(levels)}</text>
    {#each MARGINS as name, margin (name)}
      <g transform="translate({[0, 80, 138][margin]} 22)">
        <rect width="14" height="12" rx="2" fill="var(--rejected)" opacity={SHADES[margin]} />
        <text x="19" y="11" font-size="12">{name}</text>
      </g>
    {/each}
    {#each tallies as tally, row (tally.rule)}
      {const { rule, losses, lostBy } = $derived(tally)}
      <!-- The bar is named by its own text, which also gives its figures. -->
      <g
        transform="translate(0 {LEGEND + row * ROW})"
        data-mark={rule}
        aria-pressed={rule === picked}
        {...pickable(RULES[rule].name, () => (picked = rule))}
        aria-label={undefined}
      >
        <rect class={['card', { picked: rule === picked }]} {width} height={ROW - 3} rx="8" />
        <text x={INSET} y="17" font-weight="700">{RULES[rule].name}</text>
        <text x={width - INSET} y="17" font-weight="700" text-anchor="end">
          {percent(losses / levels)}
        </text>
        <rect x={INSET} y="23" width={levels * scale} height="15" rx="3" fill="var(--well)" />
        {#each lostBy as lost, margin (margin)}
          <rect
            class="bar"
            x={INSET + lostBefore(tally, margin) * scale}
            y="23"
            width={lost * scale}
            height="15"
            fill="var(--rejected)"
            opacity={SHADES[margin]}
          />
        {/each}
        <text x={INSET} y="52" font-size="12" fill="var(--ink-soft)">{detail(tally)}</text>
      </g>
    {/each}
  {/snippet}
</Stage>

<style>
  .card {
    fill: transparent;
  }
  .picked {
    stroke: var(--current);
    stroke-width: 2;
  }
  .bar {
    transition:
      x var(--move),
      width var(--move);
  }
</style>
