<script lang="ts">
  import { replacedAt } from '$lib/lists.ts';
  import { inOrder } from '$lib/tiles/algorithms/cycles.ts';
  import {
    applyCuts,
    makeASliver,
    MOST_CUTS,
    PERCENTS,
    type Cut,
    type SliverInstance,
  } from '$lib/tiles/exercises/make-a-sliver.ts';
  import { ratioText, sizeText } from '$lib/tiles/narrate/names.ts';
  import { stretchText } from '$lib/tiles/narrate/tile.ts';
  import { aspectRatio, type Rect } from '$lib/tiles/rect.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import Range from '$components/controls/Range.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import Player from '$components/player/Player.svelte';
  import Board from '../drawing/Board.svelte';
  import Ring from '../drawing/cycles/Ring.svelte';
  import { fitStage, inset, inView } from '../drawing/view.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  const keptText = ([kept]: readonly Rect[]): string =>
    `The kept tile is ${sizeText(kept)}: a ratio of ${ratioText(aspectRatio(kept))}.`;
</script>

{#snippet cutUp({ picture, start }: SliverInstance, tiles: readonly Rect[], swapped: boolean)}
  {const order = $derived(inOrder(tiles.length))}
  <Stage label={keptText(tiles)} height={280} narrowHeight={200}>
    {#snippet children(stage)}
      {const view = $derived(fitStage(start, { ...stage, height: stage.height - 5 }))}
      <g transform="translate(0 5)">
        <Board
          picture={builtIn(picture)}
          {tiles}
          {view}
          shows={swapped ? [...order].reverse() : order}
        />
        <Ring around={inset(inView(view, tiles[0]), -5)} mark="current" />
      </g>
    {/snippet}
  </Stage>
{/snippet}

<BreakExercise definition={makeASliver}>
  {#snippet editor({ instance, build, change })}
    {const tiles = $derived(applyCuts(instance.start, build))}
    {@render cutUp(instance, tiles, false)}
    <p aria-live="polite">{keptText(tiles)}</p>
    {#if change}
      {#each build as cut, index (index)}
        {const edit = (part: Partial<Cut>): void =>
          change(replacedAt(build, index, { ...cut, ...part }))}
        <div class="row">
          <Choice
            label="Cut {index + 1}"
            options={[
              ['width', 'Width'],
              ['height', 'Height'],
            ] as const}
            bind:value={() => cut.side, (side) => edit({ side })}
          />
          <Range
            label="Line {index + 1}"
            {...PERCENTS}
            format={(percent) => `${percent}%`}
            bind:value={() => cut.percent, (percent) => edit({ percent })}
          />
        </div>
      {/each}
      <div class="row">
        <Button
          label="Add a cut"
          icon="plus"
          disabled={build.length === MOST_CUTS}
          onclick={() => change([...build, { side: 'width', percent: 50 }])}
        />
        <Button
          label="Remove a cut"
          icon="minus"
          disabled={build.length <= 1}
          onclick={() => change(build.slice(0, -1))}
        />
      </div>
    {/if}
  {/snippet}
  {#snippet failure({ instance, build })}
    {const cuts = $derived(
      build.map((_, index) => ({
        label: 'cut',
        tiles: applyCuts(instance.start, build.slice(0, index + 1)),
      })),
    )}
    <Player
      steps={[...cuts, { ...cuts[cuts.length - 1], label: 'swap' }]}
      autoplay
      narrate={({ label, tiles }) =>
        label === 'cut'
          ? keptText(tiles)
          : `Now shuffle the sliver’s piece into another tile. ${stretchText(tiles[0], tiles[tiles.length - 1])}`}
    >
      {#snippet drawing({ label, tiles })}{@render cutUp(
          instance,
          tiles,
          label === 'swap',
        )}{/snippet}
    </Player>
  {/snippet}
</BreakExercise>

<style>
  p {
    margin: 0;
    text-align: center;
  }
  .row {
    justify-content: center;
    row-gap: 0;
  }
</style>
