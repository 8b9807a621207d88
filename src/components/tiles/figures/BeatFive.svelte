<script lang="ts">
  import { range } from 'd3-array';
  import * as v from 'valibot';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { partsOfRatio, ratioBound, worstPart } from '$lib/tiles/experiments/bound.ts';
  import { narrateBound } from '$lib/tiles/narrate/bound.ts';
  import { ratioText } from '$lib/tiles/narrate/names.ts';
  import { aspectRatio } from '$lib/tiles/rect.ts';
  import { USUAL_BAND } from '$lib/tiles/settings.ts';
  import { percent } from '$lib/words.ts';
  import Range from '$components/controls/Range.svelte';
  import Bars from '$components/chart/Bars.svelte';
  import Dots from '$components/chart/Dots.svelte';
  import type { Point } from '$components/chart/frame.ts';
  import Line from '$components/chart/Line.svelte';
  import Plot from '$components/chart/Plot.svelte';
  import Rule from '$components/chart/Rule.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import type { Linkable } from '$components/figure/link.ts';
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
  const curve = $derived(
    range(1, 400)
      .map((step) => step / 400)
      .filter((at) => worstPart(ratio, at) <= CHART_TOP)
      .map((at): Point => [at, worstPart(ratio, at)]),
  );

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
  <Pin>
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
            <Plot
              width={span}
              height={height - room - 26}
              x={{
                title: 'Where the cut falls',
                domain: [0, 1],
                ticks: [0, 0.2, 0.5, 0.8, 1],
                format: percent,
              }}
              y={{ title: 'Ratio of the worse part', domain: [1, CHART_TOP], ticks: [1, 3, 5, 7] }}
            >
              {#snippet behind()}
                <Bars
                  bars={[
                    [[0, 0.2], CHART_TOP],
                    [[0.8, 1], CHART_TOP],
                  ]}
                  colour="var(--well)"
                />
              {/snippet}
              <g data-mark="limit"><Rule y={LIMIT} colour="var(--rejected)" dashed /></g>
              <Line points={curve} colour="var(--kind-1)" />
              <Dots
                points={[[cut / 100, worstPart(ratio, cut / 100)]]}
                radius={6}
                colour="var(--current-wash)"
                stroke="var(--current)"
                stroke-width="3"
              />
            </Plot>
          </g>
        </g>
      {/snippet}
    </Stage>
    <Remark long text={narrateBound(ratio, cut / 100)} />
  </Pin>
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
