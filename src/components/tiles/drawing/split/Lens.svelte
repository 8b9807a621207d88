<script lang="ts">
  import type { Rect } from '$lib/tiles/rect.ts';
  import type { Picture } from '../picture/picture.svelte.ts';

  interface Props {
    picture: Picture;
    /** The pixels to magnify. */
    pixels: Rect;
    into: Rect;
    parts: readonly Rect[];
    title: string;
  }

  let { picture, pixels, into, parts, title }: Props = $props();
  const id = $props.id();
  const cell = $derived(into.width / pixels.width);
  const bottom = $derived(into.y + into.height);
  const columns = $derived(
    Array.from({ length: pixels.width }, (_, index) => {
      const number = pixels.x + index;
      const owner = parts.findIndex(({ x, width }) => x <= number && number < x + width);
      const inside = number < picture.width;
      return { number, owner, inside, faulty: inside === owner < 0, x: into.x + index * cell };
    }),
  );
</script>

<!-- As an image, the magnified picture would be thousands of pixels tall, and count as a layout shift. -->
<pattern
  {id}
  {...into}
  patternUnits="userSpaceOnUse"
  viewBox="{pixels.x} {pixels.y} {pixels.width} {pixels.height}"
  preserveAspectRatio="none"
>
  <image href={picture.href} width={picture.width} height={picture.height} />
</pattern>
<rect {...into} fill="url(#{id})" />
{#each columns as { number, owner, inside, faulty, x } (number)}
  {#if faulty}
    <g data-mark="fault">
      <rect
        {x}
        y={into.y}
        width={cell}
        height={into.height}
        fill="var(--rejected-wash)"
        stroke="var(--rejected)"
        stroke-width="2"
      />
      <path
        d="M{x + cell / 2 - 6} {into.y + into.height / 2 - 6}l12 12m0-12l-12 12"
        stroke="var(--rejected)"
        stroke-width="3"
      />
    </g>
  {:else if inside}
    {#each { length: pixels.height }, row (row)}
      <rect
        {x}
        y={into.y + row * cell}
        width={cell}
        height={cell}
        fill="none"
        stroke="var(--card)"
      />
    {/each}
  {/if}
  {#if owner >= 0}
    <rect
      x={x + 1}
      y={bottom + 4}
      width={cell - 2}
      height="20"
      rx="3"
      fill={owner ? 'var(--ink)' : 'var(--well)'}
      stroke="var(--ink)"
    />
    <text
      x={x + cell / 2}
      y={bottom + 18.5}
      fill={owner ? 'var(--card)' : 'var(--ink)'}
      font-weight="700"
    >
      {owner ? 'B' : 'A'}
    </text>
  {/if}
  <text x={x + cell / 2} y={bottom + 40} fill="var(--ink-soft)" font-size="12">{number}</text>
{/each}
<text x={into.x + into.width / 2} y={bottom + 60} font-weight="700">{title}</text>

<style>
  text {
    text-anchor: middle;
  }
</style>
