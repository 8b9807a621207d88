<script lang="ts">
  import { sum } from 'd3-array';
  import Bars from '$components/chart/Bars.svelte';
  import Dots from '$components/chart/Dots.svelte';
  import { labelWidth } from '$components/chart/frame.ts';
  import Legend from '$components/chart/Legend.svelte';
  import Line from '$components/chart/Line.svelte';
  import Plot from '$components/chart/Plot.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import { outputText, scalarText, shorten } from '$lib/notebook/output-text.ts';
  import type { ChartOutput } from '$lib/notebook/outputs.ts';
  import { layOutChart } from './chart-layout.ts';
  import { wrap, wrapText } from './wrap.ts';

  let { data }: { data: unknown } = $props();

  const ROW = 20;
  /** The least width of a narrow stage and of a wide one. */
  const [NARROW, WIDE] = [280, 480];
  const [MOST_MARKED_POINTS, MOST_LARGE_DOTS] = [30, 300];
  const chart = $derived(data as ChartOutput);
  const { kind, series } = $derived(chart);
  const { isSideways, points, names, barAt, axes } = $derived(layOutChart(chart));

  // Every second series is dashed, hollow or pale, so that colour is not the only clue.
  const looks = $derived(
    series.map(({ name = '' }, index) => {
      const [colour, isOdd] = [`var(--kind-${index + 1})`, index % 2 === 1];
      const look = { name: shorten(name, 32), colour };
      if (kind === 'line') return { ...look, dashed: isOdd };
      if (kind !== 'scatter') return { ...look, shape: 'bar', opacity: isOdd ? 0.65 : 1 } as const;
      return { ...look, shape: 'dot', stroke: colour, colour: isOdd ? 'none' : colour } as const;
    }),
  );
  const legend = $derived(
    [...new Map(looks.map((look) => [look.name, look])).values()].filter(({ name }) => name),
  );

  const entryWidth = (name: string): number => labelWidth(name) + (kind === 'line' ? 44 : 34);

  function heading(width: number): { title: string[]; rows: (typeof legend)[]; height: number } {
    const title = wrapText(chart.title ?? '', width / 8.5);
    const rows = wrap(legend, ({ name }) => entryWidth(name), width);
    return { title, rows, height: (title.length + rows.length) * ROW };
  }

  const plotHeight = (usual: number): number =>
    isSideways ? 70 + (names?.length ?? 0) * Math.max(28, 8 + 16 * series.length) : usual;
</script>

<Stage
  label={outputText(chart)}
  height={heading(WIDE).height + plotHeight(280)}
  narrowHeight={heading(NARROW).height + plotHeight(240)}
>
  {#snippet children({ width, height, narrow })}
    {const { title, rows, height: above } = $derived(heading(narrow ? NARROW : WIDE))}
    {const { x, y } = $derived(axes(width))}
    {const values = $derived(isSideways ? points.flat().map(([, value]) => scalarText(value)) : [])}
    {const margin = $derived({
      top: above + (y.title ? 30 : 12),
      right: isSideways ? 10 + Math.max(14, ...values.map(labelWidth)) : undefined,
    })}
    {#each title as line, index (index)}
      <text y={15 + index * ROW} font-size="15" font-weight="700">{line}</text>
    {/each}
    <Plot {width} {height} {x} y={{ ...y, title: undefined }} {margin}>
      {#snippet children(frame)}
        {#if y.title}<text y={above + 16} font-weight="600" fill="var(--ink-soft)">
            {y.title}
          </text>{/if}
        {#each rows as entries, row (row)}
          {const top = $derived((title.length + row + 1.5) * ROW - frame.top)}
          {#each entries as entry, at (at)}
            {const left = $derived(
              sum(entries.slice(0, at), ({ name }) => entryWidth(name)) - frame.left,
            )}
            <g transform="translate({left} {top})">
              <Legend entries={[entry]} position="above-left" />
            </g>
          {/each}
        {/each}
        {#each points as own, index (index)}
          {const { colour, ...look } = $derived({
            dashed: false,
            opacity: 1,
            stroke: undefined,
            ...looks[index],
          })}
          {#if kind === 'line'}
            <Line
              points={own}
              {colour}
              dashed={look.dashed}
              thickness={own.length > MOST_LARGE_DOTS ? 1.5 : 2.5}
            />
            {#if own.length <= MOST_MARKED_POINTS}<Dots points={own} {colour} radius={3} />{/if}
          {:else if kind === 'scatter'}
            <Dots
              points={own}
              {colour}
              stroke={look.stroke}
              radius={own.length > MOST_LARGE_DOTS ? 2 : 3.5}
              opacity="0.75"
            />
          {:else if isSideways}
            {const spans = $derived(own.map(([place]) => barAt(place, index)))}
            <Bars
              bars={own.map(([, value], at) => [
                [0, value],
                [-spans[at][0], -spans[at][1]],
              ])}
              {colour}
              opacity={look.opacity}
            />
            {#each own as [, value], at (at)}
              <text
                class="halo"
                font-size="12"
                x={frame.x.at(Math.max(0, value)) + 5}
                y={frame.y.at(-(spans[at][0] + spans[at][1]) / 2) + 4}
              >
                {scalarText(value)}
              </text>
            {/each}
          {:else}
            <Bars
              bars={own.map(([place, value]) => [barAt(place, index), [0, value]])}
              {colour}
              opacity={look.opacity}
              gap={own.length * points.length < width / 6 ? 1 : 0}
            />
          {/if}
        {/each}
      {/snippet}
    </Plot>
  {/snippet}
</Stage>
