<script lang="ts" module>
  import type { Rect, Size } from '$lib/tiles/rect.ts';
  import type { Mark } from '../cycles/Ring.svelte';

  export interface Specimen {
    title: string;
    size: Size;
    /** Left out for an empty place. */
    clip?: Rect;
    mark?: Mark;
    /** A circle on the clip, stretched along with it. */
    circle?: boolean;
  }
</script>

<script lang="ts">
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import type { Picture } from '../picture/picture.svelte.ts';
  import Clip from '../Clip.svelte';
  import Ring from '../cycles/Ring.svelte';
  import { centre, inset } from '../view.ts';

  let { picture, specimens, box }: { picture: Picture; specimens: readonly Specimen[]; box: Rect } =
    $props();

  const LABELS = 40;
  const column = $derived(box.width / specimens.length);
  const scale = $derived(
    Math.min(
      ...specimens.flatMap(({ size }) => [
        (column - 14) / size.width,
        (box.height - LABELS - 6) / size.height,
      ]),
    ),
  );
</script>

<!-- Side by side, all at one scale. -->
{#each specimens as { title, size, clip, mark, circle }, index (index)}
  {const middle = $derived(box.x + column * (index + 0.5))}
  {const [width, height] = $derived([size.width * scale, size.height * scale])}
  {const into = $derived({
    x: middle - width / 2,
    y: box.y + (box.height - LABELS - height) / 2,
    width,
    height,
  })}
  <g data-mark={title.toLowerCase().replaceAll(' ', '-')}>
    {#if clip}
      <Clip {picture} {clip} {into} />
      {#if circle}
        {const radius = $derived(0.36 * Math.min(clip.width, clip.height))}
        {#each [['#17161c', 7], ['#fff', 3.5]] as const as [stroke, thickness] (stroke)}
          <ellipse
            cx={middle}
            cy={centre(into).y}
            rx={(radius * width) / clip.width}
            ry={(radius * height) / clip.height}
            fill="none"
            {stroke}
            stroke-width={thickness}
          />
        {/each}
      {/if}
    {:else}
      <rect {...into} fill="var(--well)" stroke="var(--line-strong)" />
    {/if}
    {#if mark}<Ring around={inset(into, -2)} {mark} />{/if}
  </g>
  <text x={middle} y={box.y + box.height - 21} text-anchor="middle" font-weight="700">{title}</text>
  <text x={middle} y={box.y + box.height - 4} text-anchor="middle" fill="var(--ink-soft)">
    {sizeText(size)}
  </text>
{/each}
