<script lang="ts">
  import { cycleFrom, cyclesOf, type Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import { cycleText, letter } from '$lib/tiles/narrate/names.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import Board from '../Board.svelte';
  import CycleArrows from './CycleArrows.svelte';
  import CycleRings from './CycleRings.svelte';
  import type { Mark } from './Ring.svelte';
  import { MOST_TILES_WITH_RINGS } from './ring-layout.ts';
  import { fit } from '../view.ts';

  interface Props {
    picture: Picture;
    tiles: readonly Rect[];
    shows: Shuffle;
    /** Where each place's piece is bound. It differs from `shows` only with look-alikes. */
    homes?: Shuffle;
    /** On a board too full for every arrow, the place whose arrow is drawn. */
    focus?: number;
    /** Draws that arrow alone, however much room there is. */
    oneArrow?: boolean;
    /** Arrows of one colour and no rings: the cycles are for the reader to find. */
    plain?: boolean;
    marks?: Readonly<Record<number, Mark | undefined>>;
    onpick?: (place: number) => void;
  }

  let {
    picture,
    tiles,
    shows,
    homes = shows,
    focus,
    oneArrow = false,
    plain = false,
    marks = {},
    onpick,
  }: Props = $props();

  const roomy = $derived(!oneArrow && tiles.length <= MOST_TILES_WITH_RINGS);
  const rings = $derived(roomy && !plain);
  const cycles = $derived(
    roomy ? cyclesOf(homes) : focus === undefined ? [] : [cycleFrom(homes, focus).slice(0, 2)],
  );
  const label = $derived(
    rings
      ? `A shuffled board with these cycles: ${cycles.map(cycleText).join('; ')}`
      : roomy
        ? `A shuffled board. In order, its tiles show pieces ${shows.map(letter).join(', ')}`
        : `A shuffled board of ${tiles.length} tiles`,
  );
</script>

<Stage
  {label}
  height={340}
  narrowHeight={rings ? 400 : 300}
  compactHeight={rings ? 330 : 300}
  interactive={Boolean(onpick)}
>
  {#snippet children({ width, height, narrow, compact })}
    {const side = $derived(compact ? 210 : narrow ? 250 : Math.min(height, width * 0.55))}
    {const view = $derived(
      fit(picture, {
        x: rings && !narrow ? Math.max(0, width / 2 - side - 10) : 0,
        y: 0,
        width: rings && !narrow ? side : width,
        height: rings && narrow ? side : height,
      }),
    )}
    <Board {picture} {tiles} {shows} {view} {marks} {onpick}>
      <CycleArrows {tiles} {view} {cycles} {plain} closed={roomy} />
    </Board>
    {#if rings}
      {const left = $derived(view.x + view.width + 16)}
      <CycleRings
        {homes}
        {marks}
        box={narrow
          ? { x: 0, y: side + 4, width, height: height - side - 4 }
          : { x: left, y: 0, width: width - left, height }}
      />
    {/if}
  {/snippet}
</Stage>
