<script lang="ts">
  import {
    predictRatio,
    worstCuts,
    worstCutText,
    type RatioInstance,
    type WorstCut,
  } from '$lib/tiles/exercises/predict-ratio.ts';
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import { PICTURE_SIDE } from '$lib/tiles/examples/pictures.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import Player from '$components/player/Player.svelte';
  import Clip from '../drawing/Clip.svelte';
  import CutMarks from '../drawing/split/CutMarks.svelte';
  import { inView, whole } from '../drawing/view.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
</script>

{#snippet specimen(
  { picture }: RatioInstance,
  { tile, side, band, at }: WorstCut,
  revealed: boolean,
)}
  <Stage label="A tile of {sizeText(tile)}" height={220} narrowHeight={190}>
    {#snippet children({ width, height })}
      {const scale = $derived(
        Math.min(Math.min(width, 480) / tile.width, (height - 24) / tile.height),
      )}
      {const [across, down] = $derived([tile.width * scale, tile.height * scale])}
      {const view = $derived({
        x: (width - across) / 2,
        y: (height - 24 - down) / 2,
        width: across,
        height: down,
        size: tile,
      })}
      <Clip
        picture={builtIn(picture)}
        clip={{
          ...whole(tile),
          x: (PICTURE_SIDE - tile.width) / 2,
          y: (PICTURE_SIDE - tile.height) / 2,
        }}
        into={inView(view, tile)}
      />
      {#if revealed}<CutMarks {view} {tile} {side} {band} {at} made />{/if}
      <text x={width / 2} y={view.y + down + 18} text-anchor="middle" font-weight="700">
        {sizeText(tile)}
      </text>
    {/snippet}
  </Stage>
{/snippet}

<StepExercise definition={predictRatio}>
  {#snippet board({ instance, done })}
    {@render specimen(instance, worstCuts(instance)[Math.min(done.length, 2)], done.length > 2)}
  {/snippet}
  {#snippet afterwards({ instance })}
    <Player
      steps={worstCuts(instance).map((cut) => ({ label: 'cut', ...cut }))}
      autoplay
      narrate={worstCutText}
    >
      {#snippet drawing(cut)}{@render specimen(instance, cut, true)}{/snippet}
    </Player>
  {/snippet}
</StepExercise>
