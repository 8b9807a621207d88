<script lang="ts">
  import * as v from 'valibot';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import {
    narrateBound,
    partsOfRatio,
    ratioBound,
    worstPart,
  } from '$lib/tiles/experiments/bound.ts';
  import { ratioText } from '$lib/tiles/narrate/names.ts';
  import { aspectRatio } from '$lib/tiles/rect.ts';
  import { USUAL_BAND } from '$lib/tiles/settings.ts';
  import Range from '$components/controls/Range.svelte';
  import Axes, { plotArea } from '$components/drawing/Axes.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/host.ts';
  import Clip from '../drawing/Clip.svelte';
  import CutMarks from '../drawing/split/CutMarks.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { centre, inView, whole } from '../drawing/view.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  const LIMIT = ratioBound(USUAL_BAND);
  const CHART_TOP = 8;
  let tenths = $state(20);
  let cut = $state(30);
  const ratio = $derived(tenths / 10);
  const picture = $derived(builtIn('town'));
  const size = $derived({ width: ratio, height: 1 });

  const link: Linkable = {
    save: () => ({ tenths, cut }),
    restore(state) {
      ({ tenths, cut } = checked(
        v.object({ tenths: wholeNumber(10, 50), cut: wholeNumber(20, 80) }),
        state,
        'This link',
      ));
    },
  };
</script>

<Figure
  id="tiles-beat-five"
  title="Try to beat 5"
  caption="The curve shows the worse of the two parts for every cut of this tile. It can cross the dashed line only in the shaded margins, where no cut is allowed."
  {link}
>
  <Stage
    label="A tile cut across its longer side, and a chart of its worse part’s ratio for every cut"
    height={380}
    narrowHeight={320}
  >
    {#snippet children({ width, height, narrow })}
      {const span = $derived(Math.min(width, 640))}
      {const room = $derived(narrow ? 90 : 130)}
      {const tall = $derived(Math.min(room, span / ratio))}
      {const view = $derived({
        x: (span - tall * ratio) / 2,
        y: (room - tall) / 2,
        width: tall * ratio,
        height: tall,
        size,
      })}
      {const plot = $derived(plotArea(span, height - room - 26, 26))}
      {const across = (percent: number): number =>
        plot.left + ((plot.right - plot.left) * percent) / 100}
      {const up = (value: number): number =>
        plot.bottom - ((plot.bottom - plot.top) * (value - 1)) / (CHART_TOP - 1)}
      {const curve = $derived(
        Array.from({ length: 399 }, (_, step) => (step + 1) / 4)
          .filter((percent) => worstPart(ratio, percent / 100) <= CHART_TOP)
          .map(
            (percent) =>
              `${across(percent).toFixed(1)} ${up(worstPart(ratio, percent / 100)).toFixed(1)}`,
          ),
      )}
      <g transform="translate({(width - span) / 2} 0)">
        <Clip {picture} clip={{ x: 0, y: 400, width: 120 * ratio, height: 120 }} into={view} />
        <CutMarks
          {view}
          tile={whole(size)}
          side="width"
          band={USUAL_BAND}
          at={(ratio * cut) / 100}
        />
        {#each partsOfRatio(ratio, cut / 100) as part, which (which)}
          <text
            x={centre(inView(view, part)).x}
            y={room + 16}
            text-anchor="middle"
            font-weight="700"
          >
            {ratioText(aspectRatio(part))}
          </text>
        {/each}
        <g transform="translate(0 {room + 26})">
          {#each [0, 80] as from (from)}
            <rect
              x={across(from)}
              y={plot.top}
              width={across(20) - plot.left}
              height={plot.bottom - plot.top}
              fill="var(--well)"
            />
          {/each}
          <Axes
            {plot}
            x={{
              title: 'Where the cut falls',
              ticks: [0, 20, 50, 80, 100].map((tick) => [across(tick), `${tick}%`]),
            }}
            y={{
              title: 'Ratio of the worse part',
              ticks: [1, 3, 5, 7].map((tick) => [up(tick), String(tick)]),
            }}
          />
          <path
            data-mark="limit"
            d="M{plot.left} {up(LIMIT)}H{plot.right}"
            stroke="var(--rejected)"
            stroke-width="2"
            stroke-dasharray="6 4"
          />
          <path d="M{curve.join('L')}" fill="none" stroke="var(--kind-1)" stroke-width="2.5" />
          <circle
            cx={across(cut)}
            cy={up(worstPart(ratio, cut / 100))}
            r="6"
            fill="var(--current-wash)"
            stroke="var(--current)"
            stroke-width="3"
          />
        </g>
      </g>
    {/snippet}
  </Stage>
  <Remark long text={narrateBound(ratio, cut / 100)} />
  <div class="settings">
    <Range
      label="Tile’s ratio"
      min={10}
      max={LIMIT * 10}
      format={(value) => (value / 10).toFixed(1)}
      bind:value={tenths}
    />
    <Range label="Cut at" min={20} max={80} format={(value) => `${value}%`} bind:value={cut} />
  </div>
</Figure>
