<script lang="ts">
  import { sendPiecesHome, stateAfter } from '$lib/tiles/exercises/send-home.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import Board from '../drawing/Board.svelte';
  import Clip from '../drawing/Clip.svelte';
  import { fit } from '../drawing/view.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
</script>

<StepExercise definition={sendPiecesHome}>
  {#snippet board({ instance, done, wrong, answer })}
    {const picture = $derived(builtIn(instance.picture))}
    {const tiles = $derived(splitPicture(instance.settings))}
    {const { shows, next } = $derived(stateAfter(instance, done.length))}
    <Stage
      label="A shuffled board beside the true picture"
      height={340}
      narrowHeight={210}
      interactive={Boolean(answer)}
    >
      {#snippet children({ width, height })}
        {const side = $derived(Math.min(height, width * 0.6))}
        {const small = $derived(side * 0.63)}
        {const left = $derived((width - side - small - 8) / 2)}
        {const view = $derived(fit(picture, { x: left, y: 0, width: side, height }))}
        {const truth = $derived(fit(picture, { x: left + side + 8, y: 0, width: small, height }))}
        <Board
          {picture}
          {tiles}
          {shows}
          {view}
          letters={Boolean(next)}
          seamless={!next}
          marks={{ [wrong ?? -1]: 'rejected', [next?.[0] ?? -1]: 'current' }}
          onpick={answer}
        />
        <Clip {picture} into={truth} />
        <text x={truth.x + small / 2} y={truth.y + small + 17} text-anchor="middle">
          The true picture
        </text>
      {/snippet}
    </Stage>
  {/snippet}
</StepExercise>
