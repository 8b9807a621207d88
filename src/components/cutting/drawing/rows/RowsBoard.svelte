<script lang="ts" module>
  import type { Layout } from '../layout.ts';

  /** A row, with its rod and pegs, is this many times as tall as a loose segment's line. */
  export const ROW = 1.4;

  export interface RowsLayout extends Layout {
    /** The middle of a row, and the height that it takes. */
    rowY(row: number): number;
    readonly rowSpan: number;
    segmentY(index: number): number;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Level } from '$lib/cutting/level.ts';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { rowName, rowsUsed, type Rows } from '$lib/cutting/rows.ts';
  import { hits, nameOf, type Segment } from '$lib/cutting/segment.ts';
  import CutLine from '../CutLine.svelte';
  import { clamp, layOut, rangeOf } from '../layout.ts';
  import { marksOf, placeTags } from '../marks.ts';
  import Ruler from '../Ruler.svelte';
  import NamedSilk from './NamedSilk.svelte';

  interface Props {
    level: Level;
    rows: Rows;
    /** How many rows are drawn, and how many there is room for. */
    open?: number;
    room?: number;
    /** The segments that have a line above the rows, where they are until they are hung. */
    waiting?: readonly (number | undefined)[];
    current?: number;
    faulty?: Segment;
    litRow?: number;
    /** A line goes through this point, with a dot on each hung segment that it crosses. */
    point?: number;
    /** The ruler of an editor above. The rows then line up with it, and have their letters on the right. */
    range?: Segment;
    height: number;
    compactHeight?: number;
    over?: Snippet<[RowsLayout]>;
    controls?: Snippet<[RowsLayout]>;
  }

  let {
    level,
    rows,
    open = rowsUsed(rows),
    room = open,
    waiting = [],
    current,
    faulty,
    litRow,
    point,
    range,
    height,
    compactHeight,
    over,
    controls,
  }: Props = $props();

  const gutter = $derived(range ? 0 : 20);
  /** The ruler has room for two tiers of tags, and one is enough here. */
  const SPARE = 21;

  const label = $derived(
    [undefined, ...Array(Math.min(open, 20)).keys()]
      .map((row) => {
        const names = level.filter((_, at) => rows[at] === row).map((each) => nameOf(each));
        return `${row === undefined ? 'Not hung' : `Row ${rowName(row)}`}: ${few(names, 20) || 'nothing'}.`;
      })
      .join(' '),
  );

  function layOutRows(size: { width: number; height: number }): RowsLayout {
    const first = waiting.length + 0.3;
    const inner = { width: size.width - gutter, height: size.height + SPARE };
    const layout = layOut(inner, range ?? rangeOf(level), first + room * ROW, 2);
    const rowY = (row: number): number => layout.y(first + (row + 0.5) * ROW - 0.4);
    function segmentY(index: number): number {
      const row = rows[index];
      return row === undefined ? layout.y(Math.max(0, waiting.indexOf(index))) : rowY(row);
    }
    return { ...layout, rowY, rowSpan: layout.rowHeight * ROW, segmentY };
  }
</script>

<Stage {label} {height} {compactHeight} interactive={controls !== undefined}>
  {#snippet children(size)}
    {const layout = $derived(layOutRows(size))}
    {const { x, width, top, rowY, rowSpan, segmentY } = $derived(layout)}
    {const silk = $derived(clamp(layout.rowHeight * 0.76, 0.8, 22))}
    {const tags = $derived(placeTags(marksOf(point === undefined ? [] : [point], 'trial'), layout))}
    <g transform="translate({gutter})">
      <g aria-hidden="true">
        <Ruler {layout} {tags} />
        {#each { length: open }, row}
          <g transform="translate(0 {rowY(row)})">
            <rect
              x={-gutter}
              y={-rowSpan * 0.5}
              width={width + gutter}
              height={rowSpan * 0.92}
              rx="5"
              fill={row === litRow ? 'var(--current-wash)' : 'var(--well)'}
              opacity="0.75"
            />
            {#if silk >= 8}
              <path
                d="M0 {-silk / 2 - 3}H{width - 3}"
                stroke="var(--line-strong)"
                stroke-width="2"
                stroke-linecap="round"
              />
              <text
                x={range ? width - 10 : -gutter / 2}
                y="4"
                font-weight="800"
                text-anchor="middle"
                text-decoration={row === litRow ? 'underline' : undefined}
              >
                {rowName(row)}
              </text>
            {/if}
          </g>
        {/each}
        {#each tags as tag (tag.id)}<CutLine {tag} {layout} from={top} />{/each}
        {#each level as segment, index (index)}
          {const isHung = $derived(rows[index] !== undefined)}
          {#if isHung || waiting.includes(index)}
            <g class="glide" style:transform="translateY({segmentY(index)}px)">
              {#if index === current && !isHung}
                <path d="M{-gutter + 5} -5l9 5-9 5z" fill="var(--current)" />
              {/if}
              <NamedSilk
                {segment}
                {index}
                {layout}
                height={silk}
                pegged={isHung}
                edge={segment === faulty
                  ? 'var(--rejected)'
                  : index === current
                    ? 'var(--ink)'
                    : undefined}
              />
              {#if segment === faulty}
                <text
                  x={x(segment.end) + layout.tip + 2}
                  y="5"
                  font-size="16"
                  font-weight="800"
                  fill="var(--rejected)"
                >
                  !
                </text>
              {/if}
              {#if isHung && point !== undefined && hits(point, segment)}
                <circle
                  data-mark="dot"
                  cx={x(point)}
                  cy={silk / 2 + 1}
                  r={Math.min(4.5, silk / 2)}
                  fill="#fff6d8"
                  stroke="#28232e"
                  stroke-width="2"
                />
              {/if}
            </g>
          {/if}
        {/each}
        {@render over?.(layout)}
      </g>
      {@render controls?.(layout)}
    </g>
  {/snippet}
</Stage>
