<script lang="ts">
  import * as v from 'valibot';
  import { wholeNumber } from '$lib/schema.ts';
  import { insertionTime, mergeTime, overtakingSize } from '$lib/tiles/experiments/handicap.ts';
  import { formatNumber } from '$lib/words.ts';
  import Range from '$components/controls/Range.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';

  const SLOWER = [1, 3, 10, 30, 100, 300, 1000];
  const LONGEST = [100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000];
  const POINTS = 60;
  const schema = v.object({
    slower: wholeNumber(0, SLOWER.length - 1),
    longest: wholeNumber(0, LONGEST.length - 1),
  });

  let input = $state.raw({ slower: 2, longest: 2 });
  const [slower, longest] = $derived([SLOWER[input.slower], LONGEST[input.longest]]);
  const overtakes = $derived(overtakingSize(slower));
  const sorts = $derived([
    { name: 'Insertion sort: n² ÷ 4', colour: 'var(--kind-2)', dashes: '7 5', time: insertionTime },
    {
      name: `Merge sort: ${formatNumber(slower)} × n log n`,
      colour: 'var(--kind-1)',
      time: (strips: number) => mergeTime(strips, slower),
    },
  ]);
  const most = $derived(Math.max(...sorts.map(({ time }) => time(longest))));
  const sentence = $derived(
    overtakes > longest
      ? `Up to ${formatNumber(longest)} strips, insertion sort wins. Does it win for ever? Try longer rows.`
      : `Merge sort wins from about ${formatNumber(Number(overtakes.toPrecision(2)))} strips on, and its lead only grows.`,
  );
</script>

<InputFigure
  id="tiles-handicap"
  title="An unfair race"
  caption="Merge sort runs on a slower computer. The lower line is the sort that finishes first."
  bind:input
  {schema}
>
  <Stage
    label="The time of each sort against the length of the row. {sentence}"
    height={260}
    narrowHeight={220}
  >
    {#snippet children({ width, height })}
      {const [left, right, top, bottom] = $derived([4, width - 4, 20, height - 22])}
      {const xOf = (strips: number) => left + ((right - left) * strips) / longest}
      {const yOf = (time: number) => bottom - ((bottom - top) * time) / most}
      <g class="axes">
        <line class="base" x1={left} x2={left} y1={top} y2={bottom} />
        <line class="base" x1={left} x2={right} y1={bottom} y2={bottom} />
        <text class="title" x="0" y="12">Time</text>
        <text x={left} y={height - 5}>0</text>
        <text class="title" x={width / 2} y={height - 5} text-anchor="middle">Strips</text>
        <text x={right} y={height - 5} text-anchor="end">{formatNumber(longest)}</text>
      </g>
      {#each sorts as { name, colour, dashes, time }, index (index)}
        {const sizes = $derived(
          Array.from({ length: POINTS + 1 }, (_, at) => Math.max(1, (at * longest) / POINTS)),
        )}
        <g fill="none" stroke={colour} stroke-width="3" stroke-dasharray={dashes}>
          <polyline points={sizes.map((size) => `${xOf(size)},${yOf(time(size))}`).join(' ')} />
          <path d="M{left + 10} {top + 12 + 20 * index}h20" />
        </g>
        <text class="halo" x={left + 36} y={top + 16 + 20 * index} font-weight="600">{name}</text>
      {/each}
      <g data-mark="overtakes">
        {#if overtakes <= longest}
          <circle
            cx={xOf(overtakes)}
            cy={yOf(insertionTime(overtakes))}
            r="6"
            fill="var(--card)"
            stroke="var(--ink)"
            stroke-width="2.5"
          />
        {/if}
      </g>
    {/snippet}
  </Stage>
  <Remark text={sentence} />
  {#snippet settings()}
    <Range
      label="Slower by"
      min={0}
      max={SLOWER.length - 1}
      format={(at) => `${formatNumber(SLOWER[at])}×`}
      bind:value={() => input.slower, (at) => (input = { ...input, slower: at })}
    />
    <Range
      label="Longest row"
      min={0}
      max={LONGEST.length - 1}
      format={(at) => formatNumber(LONGEST[at])}
      bind:value={() => input.longest, (at) => (input = { ...input, longest: at })}
    />
  {/snippet}
</InputFigure>
