<script lang="ts">
  import * as v from 'valibot';
  import { createRandom } from '$lib/random.ts';
  import { wholeNumber } from '$lib/schema.ts';
  import { findTile } from '$lib/tiles/algorithms/find-tile.ts';
  import { shareTree, type Part } from '$lib/tiles/algorithms/share-out.ts';
  import { PICTURE_NAMES, PICTURE_SIDE, pictureSchema } from '$lib/tiles/examples/pictures.ts';
  import { FIRST_SHARE, MOST_SEARCHED, SQUARE } from '$lib/tiles/examples/shares.ts';
  import { narrateFind } from '$lib/tiles/narrate/calls.ts';
  import { findTileListing } from '$lib/tiles/programs/listings/find-tile.ts';
  import { record } from '$lib/trace.ts';
  import Choice from '$components/controls/Choice.svelte';
  import Range from '$components/controls/Range.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import SearchBoard from '../drawing/calls/SearchBoard.svelte';
  import { followTree } from '../drawing/follow/tree-follower.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  const pixel = wholeNumber(0, PICTURE_SIDE - 1);
  const schema = v.object({
    picture: pictureSchema,
    tiles: wholeNumber(2, MOST_SEARCHED),
    isEven: v.boolean(),
    tap: v.object({ x: pixel, y: pixel }),
  });

  let input = $state.raw({ ...FIRST_SHARE, isEven: true, tap: { x: 555, y: 530 } });
  const change = (changes: Partial<typeof input>): void => void (input = { ...input, ...changes });
  const treeFor = ({ tiles, isEven }: typeof input): Part[] =>
    shareTree(SQUARE, tiles, isEven ? undefined : () => 1);
  const parts = $derived(treeFor(input));

  function example(seed: number): typeof input {
    const random = createRandom(seed);
    const tap = { x: random.int(0, PICTURE_SIDE - 1), y: random.int(0, PICTURE_SIDE - 1) };
    return { ...input, picture: random.pick(PICTURE_NAMES), tiles: random.int(6, 16), tap };
  }
</script>

<Stepper
  id="tiles-find-the-tile"
  title="Which tile did you tap?"
  caption="Tap anywhere on the picture. The thick path shows the questions that found your tile. The search never looks at the rest of the tree."
  bind:input
  {schema}
  trace={(given) => record(findTile(given === input ? parts : treeFor(given), given.tap)).steps}
  firstFrame={(steps) => steps.length - 1}
  listing={findTileListing(parts, input.tap)}
  follow={followTree({ picture: input.picture, parts, ...input.tap })}
  narrate={(step) => narrateFind(step, parts, input.tap)}
  variables={({ part }) => ({ ...input.tap, 'tiles left': part.share })}
  {example}
>
  {#snippet drawing(step)}
    <SearchBoard
      picture={builtIn(input.picture)}
      {parts}
      tap={input.tap}
      {step}
      ontap={(tap) => change({ tap })}
    />
  {/snippet}
  {#snippet settings()}
    <Range
      label="Tiles"
      min={2}
      max={MOST_SEARCHED}
      bind:value={() => input.tiles, (tiles) => change({ tiles })}
    />
    <Choice
      label="Shares"
      options={[
        [true, 'Even'],
        [false, '1 and the rest'],
      ]}
      bind:value={() => input.isEven, (isEven) => change({ isEven })}
    />
  {/snippet}
</Stepper>
