<script lang="ts">
  import {
    GRID,
    splitterState,
    type SplitterInstance,
    type SplitterMove,
  } from '$lib/tiles/exercises/be-the-splitter.ts';
  import { letter, sizeText } from '$lib/tiles/narrate/names.ts';
  import { USUAL_BAND } from '$lib/tiles/settings.ts';
  import Button from '$components/controls/Button.svelte';
  import Range from '$components/controls/Range.svelte';
  import { pointerAt } from '$components/drawing/draggable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { builtIn } from '../picture/picture.svelte.ts';
  import Board from '../Board.svelte';
  import CutMarks from './CutMarks.svelte';
  import { fitStage, inView, type View } from '../view.ts';

  interface Props {
    instance: SplitterInstance;
    done: readonly SplitterMove[];
    wrong?: SplitterMove;
    answer?: (move: SplitterMove) => void;
  }

  const BORDER_ON_SCREEN = 3;
  let { instance, done, wrong, answer }: Props = $props();
  const { tiles, asks, tile, side } = $derived(splitterState(instance, done));
  const length = $derived(tile[side]);
  // Each new cut starts the line again, outside the band.
  let line: { step: number; at: number } | undefined = $state.raw();
  const at = $derived(line?.step === done.length ? Math.min(line.at, length - 1) : 1);
  const setLine = (to: number): void => void (line = { step: done.length, at: to });

  function moveLine(event: MouseEvent, view: View): void {
    const [point, box] = [pointerAt(event), inView(view, tile)];
    const share = side === 'width' ? (point.x - box.x) / box.width : (point.y - box.y) / box.height;
    setLine(Math.max(1, Math.round(share * length)));
  }
</script>

<Stage
  label="A picture of {sizeText(GRID)} pixels in {tiles.length} tiles"
  height={320}
  narrowHeight={260}
  interactive={Boolean(answer)}
>
  {#snippet children(stage)}
    {const view = $derived(fitStage(GRID, stage))}
    <Board
      picture={{ ...builtIn(instance.picture), ...GRID }}
      {tiles}
      {view}
      border={(BORDER_ON_SCREEN * GRID.width) / view.width}
      outlined
      letters={asks === 'tile'}
      marks={asks === 'tile'
        ? { [Number(wrong ?? -1)]: 'rejected' }
        : { [tiles.indexOf(tile)]: 'current' }}
      describe={(place) => `Tile ${letter(place)}, ${sizeText(tiles[place])}`}
      onpick={asks === 'tile' ? answer : undefined}
    />
    {#if asks === 'line'}
      <CutMarks {view} {tile} {side} {at} band={USUAL_BAND} />
      <rect
        {...inView(view, tile)}
        fill="transparent"
        aria-hidden="true"
        onclick={(event) => moveLine(event, view)}
      />
    {/if}
  {/snippet}
</Stage>
<div class="row">
  {#if asks === 'tile'}
    {#each tiles as each, place (place)}<span><b>{letter(place)}</b> {sizeText(each)}</span>{/each}
  {:else if answer && asks === 'side'}
    <Button label="The width, {tile.width}" onclick={() => answer('width')} />
    <Button label="The height, {tile.height}" onclick={() => answer('height')} />
  {:else if answer}
    <Range label="Line" min={1} max={length - 1} bind:value={() => at, setLine} />
    <Button label="Cut here" look="primary" onclick={() => answer(at)} />
  {/if}
</div>

<style>
  .row {
    justify-content: center;
    min-height: 3.2rem;
    gap: 0.2rem 0.9rem;
  }
</style>
