<script lang="ts">
  import { range } from 'd3-array';
  import Stage from '$components/drawing/Stage.svelte';
  import { boxAround, colourOf, overlaps, type Anchor } from '$components/trace/follow-layout.ts';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import { isLabel } from '$lib/program-trace/follow/read-value.ts';
  import type { Scene } from '$lib/program-trace/follow/run.ts';
  import type { Spot } from '$lib/program-trace/follow/world.ts';
  import { rectOf } from '$lib/tiles/follow/world.ts';
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import Clip from '../Clip.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import { centre, fit, inset, inView, outline, type View } from '../view.ts';

  interface Props {
    whole: Rect;
    picture?: Picture;
    scene: Scene<Rect>;
    tallest: number;
  }

  let { whole, picture, scene, tallest }: Props = $props();

  const id = $props.id();
  const MOST_PARTS = 8;
  const MARGIN = { across: 44, down: 22 };
  const { readings, parts } = $derived(scene);
  /** The answer so far, and the tiles that wait in other lists. */
  const tiles = $derived([
    ...parts,
    ...readings
      .filter(({ meaning }) => meaning.as === 'many')
      .flatMap(({ marks }) => marks.filter(({ sort }) => sort === 'tile').map(rectOf)),
  ]);
  const lines = $derived(
    readings.filter(
      ({ meaning, marks }) => isLabel(meaning) && marks.length > 0 && marks[0].sort !== 'tile',
    ),
  );
  /** A width or a height is measured from the corner of the tile in hand. */
  const origin = $derived.by(() => {
    const spot = readings.find(
      ({ meaning, marks }) => isLabel(meaning) && marks[0]?.sort === 'tile',
    )?.marks[0];
    return spot ? rectOf(spot) : whole;
  });

  const placeOf = (rect: Rect, view: View): Rect =>
    inView(view, { ...rect, x: rect.x - whole.x, y: rect.y - whole.y });

  function lineOf({ sort, id: number }: Spot, view: View): Rect {
    const at = Number(number);
    const isUpright = sort === 'x' || sort === 'width';
    const x = sort === 'x' ? at : origin.x + at;
    const y = sort === 'y' ? at : origin.y + at;
    return placeOf(isUpright ? { ...origin, x, width: 0 } : { ...origin, y, height: 0 }, view);
  }

  function anchorOf(spot: Spot, view: View): Anchor {
    if (spot.sort !== 'tile') {
      const box = lineOf(spot, view);
      const label =
        box.width === 0
          ? { x: box.x, y: box.y - 12 }
          : { x: box.x - 4, y: box.y, side: -1 as const };
      return { box, label };
    }
    const rect = placeOf(rectOf(spot), view);
    const hasRoom = rect.width >= 22 && rect.height >= 22;
    const badges = hasRoom ? { x: rect.x + 4, y: rect.y + 11, width: rect.width - 5 } : undefined;
    return {
      box: inset(rect, 2),
      ring: 2,
      label: picture ? centre(rect) : { x: rect.x + 6, y: rect.y + 15, side: 1 },
      badges,
    };
  }

  function sizesOf(view: View): (Rect & { text: string })[] {
    const boxes = parts.slice(0, MOST_PARTS).map((part) => {
      const text = sizeText(part);
      return { ...boxAround(centre(placeOf(part, view)), text.length * 7, 14), text };
    });
    return boxes.filter((box, at) => !boxes.slice(0, at).some((other) => overlaps(box, other)));
  }

  function pixelLines({ x, y, width, height }: View): string {
    return [
      ...range(1, whole.width).map((at) => `M${x + (at * width) / whole.width} ${y}v${height}`),
      ...range(1, whole.height).map((at) => `M${x} ${y + (at * height) / whole.height}h${width}`),
    ].join('');
  }
</script>

<Stage label="{sizeText(whole)} pixels to cut." height={picture ? tallest : 200}>
  {#snippet children(size)}
    {const { across, down } = $derived(picture ? { across: 0, down: 0 } : MARGIN)}
    {const view = $derived(
      fit(whole, {
        x: across,
        y: down,
        width: size.width - 2 * across,
        height: size.height - 2 * down,
      }),
    )}
    {const sizes = $derived(picture ? [] : sizesOf(view))}
    <!-- A tile can be anywhere, and this keeps it inside the drawing. -->
    <svg width={size.width} height={size.height}>
      {#if picture}
        {const covered = $derived(tiles.map((tile) => outline(placeOf(tile, view))).join(''))}
        <Clip {picture} into={view} />
        <path d={outline(view)} fill="var(--card)" opacity="0.6" />
        <clipPath id="{id}-covered"><path d={covered} /></clipPath>
        <g clip-path="url(#{id}-covered)"><Clip {picture} into={view} /></g>
        <path data-mark="tiles" d={covered} fill="none" stroke="var(--card)" stroke-width="2" />
      {:else}
        <path d={outline(view)} fill="var(--well)" stroke="var(--ink)" stroke-width="2" />
        <path d={pixelLines(view)} stroke="var(--line)" />
        {#each parts.slice(0, MOST_PARTS) as part, at (at)}
          <path
            data-mark="part"
            d={outline(inset(placeOf(part, view), 2))}
            fill="var(--done)"
            fill-opacity="0.25"
            stroke="var(--done)"
            stroke-width="2"
          />
        {/each}
      {/if}
      {#each sizes as size, at (at)}
        <text class="halo" {...centre(size)} dy="4" text-anchor="middle">{size.text}</text>
      {/each}
      {#each lines as reading (reading.id)}
        {const { x, y, width, height } = $derived(lineOf(reading.marks[0], view))}
        <path
          class="glide"
          style:transform="translate({x}px, {y}px)"
          d="M0 0l{width} {height}"
          stroke={colourOf(reading)}
          stroke-width="3"
          stroke-dasharray="6 4"
        />
      {/each}
      <FollowMarks
        onPicture={Boolean(picture)}
        obstacles={sizes}
        {readings}
        anchorOf={(spot) => anchorOf(spot, view)}
        {size}
      />
    </svg>
  {/snippet}
</Stage>
