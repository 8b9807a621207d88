<script lang="ts" module>
  import type { Layout } from '../layout.ts';

  /** Totals beside the segments, by row. Row 0 is above the first segment. */
  export interface Column {
    readonly title: string;
    readonly totals: readonly (number | undefined)[];
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { sortedByEnd, totalOf, type Prized, type PrizeLevel } from '$lib/cutting/prizes.ts';
  import { nameOf } from '$lib/cutting/segment.ts';
  import { clamp, layOut, rangeOf, textWidth } from '../layout.ts';
  import type { RibbonLook } from '../marks.ts';
  import { placeName } from '../ribbon-name.ts';
  import Ribbon from '../Ribbon.svelte';
  import Ruler from '../Ruler.svelte';

  interface Props {
    level: PrizeLevel;
    kept?: PrizeLevel;
    lookOf?: (segment: Prized, index: number) => RibbonLook;
    /** Numbers the segments from 1. A table does so too. */
    numbered?: boolean;
    columns?: readonly Column[];
    /** The row in hand, and arrows from it to the rows for "out" and "in". */
    row?: number;
    arrows?: { readonly out?: number; readonly in?: number };
    height?: number;
    compactHeight?: number;
    /** Free space above the first row. */
    headroom?: number;
    onpick?: (index: number) => void;
    over?: Snippet<[Layout]>;
  }

  let {
    level,
    kept = [],
    lookOf,
    numbered,
    columns = [],
    row,
    arrows,
    height = 300,
    compactHeight,
    headroom = columns.length > 0 ? 16 : 2,
    onpick,
    over,
  }: Props = $props();

  /** The ruler has room for tags, and there are none here. */
  const SPARE = 22;
  /** Colours follow this order, so a segment keeps its own when the level is sorted. */
  const byEnd = $derived(sortedByEnd(level));
  const hasTable = $derived(columns.length > 0);
  const gutter = $derived(numbered || hasTable ? textWidth(level.length) + 8 : 0);
  const cell = $derived(Math.max(32, textWidth(totalOf(level)) + 10));
  const side = $derived(columns.length * (cell + 4) + (arrows ? 30 : 0));
  const label = $derived(
    [
      `Segments: ${few(
        level.map((each) => `${nameOf(each)} for ${each.prize}`),
        20,
      )}.`,
      `Kept: ${
        few(
          kept.map((each) => nameOf(each)),
          20,
        ) || 'none'
      }.`,
      ...columns.map(
        ({ title, totals }) =>
          `${title}: ${few(
            totals.map((total) => total ?? 'empty'),
            20,
          )}.`,
      ),
    ].join(' '),
  );

  /** The middle of a segment, unless its name has had to go there. */
  function coinAt(segment: Prized, isStarred: boolean, layout: Layout): number {
    const [left, right] = [
      layout.x(segment.start) - layout.tip,
      layout.x(segment.end) + layout.tip,
    ];
    const { labelLeft } = placeName(nameOf(segment), isStarred, { left, right }, layout);
    return labelLeft > left && labelLeft < right ? left + 20 : (left + right) / 2;
  }

  function layOutPrizes(size: { width: number; height: number }): Layout {
    const inner = { width: size.width - gutter - side, height: size.height + SPARE };
    const layout = layOut(inner, rangeOf(level), level.length + Number(hasTable), headroom);
    return { ...layout, y: (index) => layout.y(index + Number(hasTable)) };
  }
</script>

<Stage {label} {height} {compactHeight} interactive={onpick !== undefined}>
  {#snippet children(size)}
    {const layout = $derived(layOutPrizes(size))}
    {const { x, y, tip, top, floor, width, rowHeight } = $derived(layout)}
    {const isRoomy = $derived(rowHeight >= 13)}
    {const box = $derived(clamp(rowHeight - 3, 1, 26))}
    <g transform="translate({gutter})">
      <g aria-hidden="true">
        {#each kept as { start, end }, at (at)}
          <rect
            x={x(start) - tip}
            y={top}
            width={x(end) - x(start) + 2 * tip}
            height={floor - top}
            rx="4"
            fill="var(--current-wash)"
            opacity="0.5"
          />
        {/each}
        <Ruler {layout} tags={[]} />
        {#each level as segment, index (index)}
          {const look = $derived(kept.includes(segment) ? 'star' : lookOf?.(segment, index))}
          <Ribbon {segment} index={byEnd.indexOf(segment)} {layout} {look} row={index} />
          {#if isRoomy}
            <g transform="translate({coinAt(segment, look === 'star', layout)} {y(index)})">
              <circle
                r={clamp(rowHeight / 2, 8, 12.5)}
                fill={look === 'faint' ? '#efe3bd' : '#ffd04d'}
                stroke="#8a5a00"
                stroke-width={look === 'faint' ? 0.5 : 1.5}
              />
              <text y="4.5" fill="#3a2500" font-weight="800" text-anchor="middle">
                {segment.prize}
              </text>
            </g>
          {/if}
        {/each}
        {#each { length: gutter && isRoomy ? level.length + 1 : 0 }, at}
          {#if at > 0 || hasTable}
            <text x="-5" y={y(at - 1) + 4} font-size="12" text-anchor="end" fill="var(--ink-soft)">
              {at}
            </text>
          {/if}
        {/each}
        {#each columns as { title, totals }, column (title)}
          <g
            transform="translate({width + 4 + column * (cell + 4) + cell / 2})"
            text-anchor="middle"
            data-mark={title}
          >
            <text y={y(-1) - box / 2 - 5} font-size="12" font-weight="700">{title}</text>
            {#each { length: level.length + 1 }, at}
              {const isSource = $derived(at === arrows?.out || at === arrows?.in)}
              <rect
                x={-cell / 2}
                y={y(at - 1) - box / 2}
                width={cell}
                height={box}
                rx="4"
                fill={at === row
                  ? 'var(--current-wash)'
                  : totals[at] === undefined
                    ? 'none'
                    : column < columns.length - 1
                      ? 'var(--well)'
                      : 'var(--done-wash)'}
                stroke={at === row ? 'var(--current)' : isSource ? 'var(--ink)' : 'var(--line)'}
                stroke-width={at === row || isSource ? 2 : 1}
              />
              {#if isRoomy}
                <text y={y(at - 1) + 4.5} font-weight="700">
                  {totals[at] ?? (at === row ? '?' : '')}
                </text>
              {/if}
            {/each}
          </g>
        {/each}
        {#each Object.entries(arrows ?? {}) as [word, to] (word)}
          {#if row !== undefined && to !== undefined}
            {const [from, reach] = $derived([y(row - 1), word === 'in' ? 36 : 14])}
            {const end = $derived(y(to - 1) + (word === 'in' ? -4 : 4))}
            {const colour = $derived(word === 'in' ? 'var(--current)' : 'var(--ink-soft)')}
            <g transform="translate({width + side - 29})">
              <path
                d="M0 {from}C{reach} {from} {reach} {end} 3 {end}"
                fill="none"
                stroke={colour}
                stroke-width="2"
                stroke-dasharray={word === 'in' ? undefined : '3 2'}
              />
              <path d="M0 {end}l7-4v8z" fill={colour} />
              <text
                class="halo"
                x="7"
                y={word === 'in' ? end - 7 : from + 14}
                font-size="12"
                font-weight="700"
                fill={colour}
              >
                {word}
              </text>
            </g>
          {/if}
        {/each}
        {@render over?.(layout)}
      </g>
      {#each onpick ? level : [] as segment, index (index)}
        <rect
          y={y(index - 0.5)}
          width={width + side}
          height={rowHeight}
          fill="transparent"
          {...pickable(
            `${kept.includes(segment) ? 'Put back' : 'Keep'} ${nameOf(segment)}, prize ${segment.prize}`,
            () => onpick?.(index),
          )}
        />
      {/each}
    </g>
  {/snippet}
</Stage>
