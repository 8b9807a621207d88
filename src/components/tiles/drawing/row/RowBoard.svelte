<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ascending, type Row } from '$lib/tiles/algorithms/inversions.ts';
  import type { PictureName } from '$lib/tiles/examples/pictures.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Mark } from '../cycles/Ring.svelte';
  import { builtIn } from '../picture/picture.svelte.ts';
  import Strings from './Strings.svelte';
  import Strip from './Strip.svelte';

  interface Props {
    picture: PictureName;
    row: Row;
    /** The strips' height. A phone gives them four fifths of it. */
    height?: number;
    strings?: boolean;
    numbered?: boolean;
    seamless?: boolean;
    /** By place. */
    marks?: Readonly<Record<number, Mark | undefined>>;
    /** The strips from this place on are faded. */
    fadedFrom?: number;
    nameOf?: (strip: number) => string;
    interactive?: boolean;
    /** The room above the strips, and at the bottom. */
    margins?: readonly [number, number];
    /** Drawn on top. It is told where each place is. */
    over?: Snippet<[(place: number) => Rect]>;
  }

  let {
    picture,
    row,
    height = 140,
    strings = false,
    numbered = true,
    seamless,
    marks = {},
    fadedFrom = Infinity,
    nameOf = String,
    interactive,
    margins = [0, 0],
    over,
  }: Props = $props();

  const [WIDEST, STRINGS] = [520, 170];
  const extra = $derived(margins[0] + margins[1] + (strings ? STRINGS : 0));
  const lit = $derived(row.filter((_, place) => marks[place] === 'current'));
</script>

<Stage
  label="From the left, the strips are {row.map(nameOf).join(', ')}."
  height={height + extra}
  narrowHeight={height * 0.8 + extra}
  {interactive}
>
  {#snippet children(stage)}
    {const width = $derived(Math.min(WIDEST, stage.width))}
    {const box = $derived({
      x: (stage.width - width) / 2,
      y: margins[0],
      width,
      height: stage.height - extra,
    })}
    {const placeAt = (place: number): Rect => ({
      ...box,
      x: box.x + (place * width) / row.length,
      width: width / row.length,
    })}
    {#if strings}<Strings
        {row}
        {lit}
        {nameOf}
        box={{ ...box, y: box.y + box.height, height: STRINGS }}
      />{/if}
    {#each ascending(row) as strip (strip)}
      {const place = $derived(row.indexOf(strip))}
      <Strip
        picture={builtIn(picture)}
        {strip}
        strips={row.length}
        into={placeAt(place)}
        text={numbered ? nameOf(strip) : undefined}
        mark={marks[place]}
        faded={place >= fadedFrom}
        {seamless}
      />
    {/each}
    {@render over?.(placeAt)}
  {/snippet}
</Stage>
