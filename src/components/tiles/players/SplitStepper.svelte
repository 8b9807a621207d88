<script lang="ts" module>
  import type { PictureName } from '$lib/tiles/examples/pictures.ts';
  import type { SplitSettings } from '$lib/tiles/settings.ts';

  export interface SplitInput {
    picture?: PictureName;
    settings: SplitSettings;
  }
</script>

<script lang="ts">
  import * as v from 'valibot';
  import { InputError } from '$lib/input-error.ts';
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import { fractionText, narrateSplit, tilesAt } from '$lib/tiles/narrate/split.ts';
  import { PICTURE_NAMES, PICTURE_SIDE, pictureSchema } from '$lib/tiles/examples/pictures.ts';
  import { settingsSchema } from '$lib/tiles/settings.ts';
  import { splitListing } from '$lib/tiles/programs/listings/split.ts';
  import { split, type SplitStep } from '$lib/tiles/algorithms/split.ts';
  import { record } from '$lib/trace.ts';
  import Stepper from '$components/player/Stepper.svelte';
  import SplitDrawing from '../drawing/split/SplitDrawing.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import SplitControls from '../input/SplitControls.svelte';
  import { whole } from '../drawing/view.ts';
  import { followRects } from '../drawing/follow/followers.ts';

  interface Props {
    id: string;
    title: string;
    caption: string;
    input: SplitInput;
    firstFrame: (steps: readonly SplitStep[]) => number;
  }

  let { input = $bindable(), ...figure }: Props = $props();
  const MOST_TILES = 60;
  const picture = $derived(builtIn(input.picture));

  function trace({ settings }: SplitInput): readonly SplitStep[] {
    if (
      settings.tiles > MOST_TILES ||
      settings.width !== PICTURE_SIDE ||
      settings.height !== PICTURE_SIDE
    ) {
      throw new InputError(`This figure cuts a built-in picture into at most ${MOST_TILES} tiles.`);
    }
    return record(split(settings)).steps;
  }
</script>

<Stepper
  {...figure}
  bind:input
  schema={v.object({ picture: pictureSchema, settings: settingsSchema })}
  {trace}
  listing={splitListing(input.settings)}
  follow={followRects({ whole: whole(input.settings), picture })}
  narrate={(step) => narrateSplit(step, input.settings)}
  variables={(step) => ({
    tiles: `${tilesAt(step)} of ${input.settings.tiles}`,
    tile: step.tile ? sizeText(step.tile) : '–',
    fraction: step.fraction === undefined ? '–' : fractionText(step.fraction),
    'cut at': step.at ?? '–',
  })}
  isKeyMoment={(step) => step.label === 'cut'}
  example={(seed) => ({
    picture: PICTURE_NAMES[seed % PICTURE_NAMES.length],
    settings: { ...input.settings, seed },
  })}
>
  {#snippet drawing(step)}<SplitDrawing {picture} settings={input.settings} {step} />{/snippet}
  {#snippet settings()}
    <SplitControls
      recipe={input.settings}
      mostTiles={MOST_TILES}
      onchange={(change) => (input = { ...input, settings: { ...input.settings, ...change } })}
    />
  {/snippet}
</Stepper>
