<script lang="ts">
  import * as v from 'valibot';
  import Button from '$components/controls/Button.svelte';
  import Range from '$components/controls/Range.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { FIRST_FLOOR, FIRST_PAUSE, floorExample } from '$lib/dungeons/examples/floors.ts';
  import { afterEachRoom } from '$lib/dungeons/experiments/floor-search.ts';
  import { narrateAttemptToBeat } from '$lib/dungeons/narrate/painted-floor.ts';
  import { anyRoom, floorSchema, spentAlong } from '$lib/dungeons/painted-floor.ts';
  import { listOf, wholeNumber } from '$lib/schema.ts';
  import { searchScene, type Tone } from '../drawing/floor/scene.ts';
  import FloorWalker from '../input/FloorWalker.svelte';

  const MOST_MOVES = 200;
  const schema = v.pipe(
    v.object({
      floor: floorSchema,
      settled: wholeNumber(1, Infinity),
      moves: listOf(anyRoom, MOST_MOVES),
    }),
    v.check(
      ({ floor, settled, moves }) =>
        settled < afterEachRoom(floor).length &&
        !spentAlong(floor, [floor.start, ...moves]).includes(Infinity),
    ),
  );

  let input: v.InferOutput<typeof schema> = $state.raw({
    floor: FIRST_FLOOR,
    settled: FIRST_PAUSE,
    moves: [],
  });
  const { floor, settled, moves } = $derived(input);
  const steps = $derived(afterEachRoom(floor));
  const step = $derived(steps[settled - 1]);
  const next = $derived(steps[settled].settled[settled]);
  const route = $derived([floor.start, ...moves]);
  const wayOut = $derived(route.find((room) => !step.settled.includes(room)));
  const scene = $derived(searchScene(step, next));
  const tone = (room: number): Tone | undefined =>
    room === wayOut && room !== next ? 'rejected' : scene.tone?.(room);

  /** A step back takes the last move away. */
  function walk(room: number): void {
    input = {
      ...input,
      moves: room === route.at(-2) ? moves.slice(0, -1) : [...moves, room].slice(0, MOST_MOVES),
    };
  }
</script>

<InputFigure
  id="dungeons-beat-the-offer"
  title="Beat the offer"
  caption="The search has stopped just before it settles the room with the thick edge. Pick rooms, or use the arrow keys, to walk there by any way that you like."
  bind:input
  {schema}
  example={(seed) => ({ floor: floorExample(seed), settled: FIRST_PAUSE, moves: [] })}
>
  <FloorWalker {floor} costs={scene.costs} {tone} {route} onwalk={walk} />
  <Remark text={narrateAttemptToBeat(floor, step, next, route)} />
  {#snippet settings()}
    <Button
      label="Walk from the start"
      icon="restart"
      disabled={moves.length === 0}
      onclick={() => (input = { ...input, moves: [] })}
    />
    <Range
      label="Rooms settled"
      min={1}
      max={steps.length - 1}
      bind:value={() => settled, (amount) => (input = { floor, settled: amount, moves: [] })}
    />
  {/snippet}
</InputFigure>
