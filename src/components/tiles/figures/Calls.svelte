<script lang="ts">
  import * as v from 'valibot';
  import { createRandom } from '$lib/random.ts';
  import { wholeNumber } from '$lib/schema.ts';
  import { shareOut, type CallStep } from '$lib/tiles/algorithms/share-out.ts';
  import { PICTURE_NAMES, PICTURE_SIDE, pictureSchema } from '$lib/tiles/examples/pictures.ts';
  import { FIRST_SHARE, MOST_SHARED, SHORTEST_SIDE, SQUARE } from '$lib/tiles/examples/shares.ts';
  import { narrateCall } from '$lib/tiles/narrate/calls.ts';
  import { shareOutListing } from '$lib/tiles/programs/listings/share-out.ts';
  import { record } from '$lib/trace.ts';
  import type { TextForm } from '$components/figure/InputEditor.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import CallsBoard from '../drawing/calls/CallsBoard.svelte';
  import { followRects } from '../drawing/follow/followers.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import { whole } from '../drawing/view.ts';

  const FIRST = { ...FIRST_SHARE, ...SQUARE };
  const side = wholeNumber(SHORTEST_SIDE, PICTURE_SIDE);
  const schema = v.object({
    picture: pictureSchema,
    tiles: wholeNumber(1, MOST_SHARED),
    width: side,
    height: side,
  });

  let input = $state.raw(FIRST);
  const picture = $derived(builtIn(input.picture));

  const form: TextForm<typeof FIRST> = {
    label: 'Tiles, and then width and height if you like',
    help: `Up to ${MOST_SHARED} tiles, and sides from ${SHORTEST_SIDE} to ${PICTURE_SIDE}, such as “10” or “10, 600 × 400”.`,
    rows: 1,
    format: ({ tiles, width, height }) => `${tiles}, ${width} × ${height}`,
    async parse(text, { current }) {
      const { parseRequest } = await import('$lib/tiles/read/parse-request.ts');
      return { ...current, ...parseRequest(text) };
    },
  };

  function example(seed: number): typeof FIRST {
    const random = createRandom(seed);
    return { ...SQUARE, picture: random.pick(PICTURE_NAMES), tiles: random.int(5, MOST_SHARED) };
  }

  /** The first step at which the stack is at its tallest. */
  const atFullDepth = (steps: readonly CallStep[]): number =>
    steps.reduce(
      (best, { running }, at) => (running.depth > steps[best].running.depth ? at : best),
      0,
    );
</script>

<Stepper
  id="tiles-calls"
  title="Calls inside calls"
  caption="Each number in the tree is one call, and its n. The dashed calls are waiting, and the square ones have returned. The stack always holds one path of the tree."
  bind:input
  {schema}
  trace={(request) => record(shareOut(request, request.tiles)).steps}
  firstFrame={(steps) => (input === FIRST ? atFullDepth(steps) : 0)}
  listing={shareOutListing(input, input.tiles)}
  follow={followRects({ whole: whole(input), picture })}
  narrate={narrateCall}
  variables={({ running, started }) => ({
    n: running.share,
    'calls so far': started,
    'on the stack': running.depth + 1,
  })}
  isKeyMoment={({ label }) => label === 'cut'}
  {example}
  {form}
>
  {#snippet drawing(step)}<CallsBoard {picture} {step} />{/snippet}
</Stepper>
