<script lang="ts">
  import * as v from 'valibot';
  import Range from '$components/controls/Range.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { routeOf } from '$lib/dungeons/algorithms/dijkstra.ts';
  import { FIRST_FLOOR, FIRST_SLIDE } from '$lib/dungeons/examples/floors.ts';
  import { checkSlide } from '$lib/dungeons/experiments/negative-cost.ts';
  import { anyRoom, passagesOf, stepsBetween, roomCount } from '$lib/dungeons/painted-floor.ts';
  import { wholeNumber } from '$lib/schema.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import PassageTargets from '../input/PassageTargets.svelte';

  const [LEAST, MOST] = [-9, 3];
  const schema = v.pipe(
    v.tuple([anyRoom, anyRoom, wholeNumber(LEAST, MOST)]),
    v.check(
      ([top, bottom]) =>
        Math.max(top, bottom) < roomCount(FIRST_FLOOR) &&
        stepsBetween(FIRST_FLOOR, top, bottom) === 1,
    ),
  );

  let slide = $state.raw(FIRST_SLIDE);
  const [top, bottom, cost] = $derived(slide);
  const floor = $derived({ ...FIRST_FLOOR, slide });
  const { outcome, claimed, better, sentence } = $derived(checkSlide(floor));

  function moveSlide(passage: number): void {
    const [one, other] = passagesOf(floor)[passage];
    slide = top === one && bottom === other ? [other, one, cost] : [one, other, cost];
  }
</script>

<InputFigure
  id="dungeons-oil-slide"
  title="A slide that gives oil back"
  caption="The rooms show the costs that the algorithm settles, and the yellow line is its route. A dotted line is a cheaper one. Pick a passage to move the slide there, and again to turn it round."
  bind:input={slide}
  {schema}
>
  <FloorDrawing {floor} costs={claimed.costs} route={routeOf(claimed, floor.goal)} other={better}>
    {#snippet overlay(layout)}<PassageTargets
        {floor}
        {layout}
        action="Put the slide at"
        onpick={moveSlide}
      />{/snippet}
  </FloorDrawing>
  <Remark text={sentence} tone={outcome === 'right' ? 'plain' : 'wrong'} />
  {#snippet settings()}
    <Range
      label="The slide’s cost"
      min={LEAST}
      max={MOST}
      format={(value) => String(value).replace('-', '−')}
      bind:value={() => cost, (next) => (slide = [top, bottom, next])}
    />
  {/snippet}
</InputFigure>
