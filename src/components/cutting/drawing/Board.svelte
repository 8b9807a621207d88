<script lang="ts">
  import type { Snippet } from 'svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { nameOf, type Ends, type Segment } from '$lib/cutting/segment.ts';
  import { showPositions, type Unit } from '$lib/cutting/unit.ts';
  import CutLine from './CutLine.svelte';
  import { layOut, rangeOf, type Layout } from './layout.ts';
  import { placeTags, type CutMark, type RibbonLook } from './marks.ts';
  import Ribbon from './Ribbon.svelte';
  import Ruler from './Ruler.svelte';

  interface Props {
    segments: readonly Segment[];
    cuts?: readonly CutMark[];
    /** Whether a cut melts the ribbons that it hits, or only pins them with a dot. */
    melts?: boolean;
    lookOf?: (segment: Segment, index: number) => RibbonLook;
    /** Each of these is starred, and casts a band down to the ruler. */
    starred?: readonly Segment[];
    rowOf?: (segment: Segment, index: number) => number;
    rows?: number;
    firstCutRow?: number;
    range?: Segment;
    ends?: Ends;
    unit?: Unit;
    height?: number;
    compactHeight?: number;
    headroom?: number;
    svg?: SVGSVGElement;
    under?: Snippet<[Layout]>;
    over?: Snippet<[Layout]>;
    /** Marks that can be picked or dragged. */
    controls?: Snippet<[Layout]>;
  }

  let {
    segments,
    cuts = [],
    melts = false,
    lookOf,
    starred = [],
    rowOf,
    rows,
    firstCutRow,
    range,
    ends,
    unit,
    height = 290,
    compactHeight = Math.min(height, 320),
    headroom = 4,
    svg = $bindable(),
    under,
    over,
    controls,
  }: Props = $props();

  const shown = $derived(range ?? rangeOf(segments));
  const visibleCuts = $derived(cuts.filter(({ at }) => shown.start <= at && at <= shown.end));
  const label = $derived.by(() => {
    const names = (some: readonly Segment[]): string[] =>
      some.map((each) => nameOf(each, ends, unit));
    const made = cuts.filter(({ look }) => look === 'made' || look === 'fatal').map(({ at }) => at);
    return Object.entries({
      Segments: names(segments),
      Starred: names(starred),
      Cuts: showPositions(made, unit),
    })
      .map(([what, items]) => (items.length > 0 ? `${what}: ${few(items, 20)}.` : ''))
      .join(' ');
  });
</script>

<Stage
  label={label.trim() || 'No segments.'}
  {height}
  {compactHeight}
  interactive={controls !== undefined}
  bind:svg
>
  {#snippet children(size)}
    {const layout = $derived(layOut(size, shown, rows ?? segments.length, headroom, unit))}
    {const { x, y, tip, top, floor } = $derived(layout)}
    {const tags = $derived(placeTags(visibleCuts, layout))}
    <g aria-hidden="true">
      {#each starred as { start, end } (start)}
        <rect
          data-mark="band"
          x={x(start) - tip}
          y={top}
          width={x(end) - x(start) + 2 * tip}
          height={floor - top}
          rx="4"
          fill="var(--current-wash)"
          fill-opacity="0.55"
          stroke="var(--current)"
          stroke-opacity="0.45"
        />
      {/each}
      <Ruler {layout} {tags} />
      {@render under?.(layout)}
      {#each tags as tag (tag.id)}
        <CutLine {tag} {layout} from={firstCutRow ? y(firstCutRow - 0.5) : top} />
      {/each}
      {#each segments as segment, index (index)}
        <Ribbon
          {segment}
          {index}
          {layout}
          {melts}
          {ends}
          cuts={visibleCuts}
          row={rowOf?.(segment, index) ?? index}
          look={starred.includes(segment) ? 'star' : lookOf?.(segment, index)}
        />
      {/each}
      {@render over?.(layout)}
    </g>
    {@render controls?.(layout)}
  {/snippet}
</Stage>
