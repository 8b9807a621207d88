<script lang="ts">
  import Chart from '$components/chart/Chart.svelte';
  import Labels from '$components/chart/Labels.svelte';
  import Line from '$components/chart/Line.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { BOARDS_A_LINE, predictDrift, ruleText } from '$lib/tiles/exercises/predict-drift.ts';
  import { DRIFT_TILES, worstRatios } from '$lib/tiles/experiments/drift.ts';
  import { letter, ratioText } from '$lib/tiles/narrate/names.ts';

  const colourOf = (line: number): string => `var(--kind-${line + 1})`;
</script>

<StepExercise definition={predictDrift}>
  {#snippet board({ instance, done, onPaper })}
    {const lines = $derived(instance.lines)}
    {const seed = $derived(instance.seed)}
    {const curves = $derived(lines.map((rule) => worstRatios(rule, BOARDS_A_LINE, seed)))}
    {const values = $derived(
      curves.map((curve, line) => `Line ${letter(line)}: ${curve.map(ratioText).join(', ')}.`),
    )}
    <Chart
      label="The worst ratio with {DRIFT_TILES.join(', ')} tiles. {values.join(' ')}"
      height={280}
      narrowHeight={250}
      margin={{ right: 26 }}
      x={{ title: 'Tiles', scale: 'log', domain: DRIFT_TILES, ticks: DRIFT_TILES }}
      y={{
        title: 'Worst ratio on a typical board',
        scale: 'log',
        domain: [1, ...curves.flat()],
        ticks: [1, 3, 10, 30, 100],
      }}
    >
      {#each curves as curve, line (line)}
        <Line points={curve.map((ratio, at) => [DRIFT_TILES[at], ratio])} colour={colourOf(line)} />
      {/each}
      <Labels
        side="right"
        labels={curves.map((curve, line) => ({
          point: [Math.max(...DRIFT_TILES), curve[curve.length - 1]],
          text: letter(line),
          colour: colourOf(line),
        }))}
      />
    </Chart>
    {#if done.length >= instance.asked.length && !onPaper}
      <p>
        {#each lines as rule, line (line)}
          <span><b>{letter(line)}</b> {ruleText(rule)}</span>
        {/each}
      </p>
    {/if}
  {/snippet}
</StepExercise>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2rem;
    justify-content: center;
    margin: 0;
    font-size: 0.88rem;
  }
</style>
