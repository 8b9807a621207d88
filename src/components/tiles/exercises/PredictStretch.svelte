<script lang="ts">
  import { predictStretch, type StretchInstance } from '$lib/tiles/exercises/predict-stretch.ts';
  import { stretchText } from '$lib/tiles/narrate/tile.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import Player from '$components/player/Player.svelte';
  import Specimens from '../drawing/split/Specimens.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
</script>

{#snippet pair({ picture, rounds }: StretchInstance, round: number, revealed: boolean)}
  {const { clip, place } = $derived(rounds[Math.min(round, rounds.length - 1)])}
  <Stage
    label="A piece with a circle on it, and the place it must fill"
    height={260}
    narrowHeight={210}
  >
    {#snippet children({ width, height })}
      {const span = $derived(Math.min(width, 520))}
      <Specimens
        picture={builtIn(picture)}
        box={{ x: (width - span) / 2, y: 0, width: span, height }}
        specimens={[
          { title: 'Piece', size: clip, clip, circle: true },
          { title: 'Place', size: place, clip: revealed ? clip : undefined, circle: true },
        ]}
      />
    {/snippet}
  </Stage>
{/snippet}

<StepExercise definition={predictStretch}>
  {#snippet board({ instance, done, wrong })}
    {@render pair(
      instance,
      done.length,
      wrong !== undefined || done.length === instance.rounds.length,
    )}
  {/snippet}
  {#snippet afterwards({ instance })}
    <Player
      steps={instance.rounds.map((round, index) => ({ label: 'stretch', ...round, index }))}
      index={instance.rounds.length - 1}
      narrate={({ clip, place }) => stretchText(clip, place)}
    >
      {#snippet drawing({ index })}{@render pair(instance, index, true)}{/snippet}
    </Player>
  {/snippet}
</StepExercise>
