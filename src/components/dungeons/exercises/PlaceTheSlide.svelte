<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { routeOf } from '$lib/dungeons/algorithms/dijkstra.ts';
  import {
    placeTheSlide,
    withSlide,
    type SlideEnds,
  } from '$lib/dungeons/exercises/place-the-slide.ts';
  import { checkSlide } from '$lib/dungeons/experiments/negative-cost.ts';
  import { cheapestOn, passagesOf, type Passage } from '$lib/dungeons/painted-floor.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import PassageTargets from '../input/PassageTargets.svelte';

  function turned(ends: SlideEnds, [one, other]: Passage): SlideEnds {
    if (String(ends) === String([other, one])) return [];
    return String(ends) === String([one, other]) ? [other, one] : [one, other];
  }
</script>

<BreakExercise definition={placeTheSlide}>
  {#snippet editor({ instance, build, change })}
    {const floor = $derived(withSlide(instance, build))}
    <FloorDrawing {floor} costs={cheapestOn(floor).costs}>
      {#snippet overlay(layout)}
        {#if change}
          <PassageTargets
            {floor}
            {layout}
            action="Put the slide at"
            onpick={(passage) => change(turned(build, passagesOf(floor)[passage]))}
          />
        {/if}
      {/snippet}
    </FloorDrawing>
    {#if change}<small>
        Pick a passage to put the slide there. Pick it again to turn it round, and again to take it
        away.
      </small>{/if}
  {/snippet}
  {#snippet failure({ instance, build })}
    {const floor = $derived(withSlide(instance, build))}
    {const { claimed, better } = $derived(checkSlide(floor))}
    <FloorDrawing {floor} route={routeOf(claimed, floor.goal)} other={better} />
    <small>The yellow line is the algorithm’s route. The dotted one is cheaper.</small>
  {/snippet}
</BreakExercise>
