<script lang="ts">
  import { colourOf, placeMarks, type Box, type Placed, type Point } from './follow-layout.ts';
  import FollowBadge from './FollowBadge.svelte';

  type Given = Parameters<typeof placeMarks>;

  interface Props {
    readings: Given[0];
    anchorOf: Given[1];
    /** What no label may cover: the drawing's own text. */
    obstacles?: readonly Box[];
    /** What a badge may cover, but a label may not. */
    pictures?: readonly Box[];
    size: Given[2];
    /** True if rings need an edge, to show against a picture. */
    onPicture?: boolean;
  }

  let { readings, anchorOf, obstacles, pictures, size, onPicture }: Props = $props();
  const { badges, labels } = $derived(placeMarks(readings, anchorOf, size, obstacles, pictures));

  const nearest = (box: Box, to: Point): Point => ({
    x: Math.max(box.x, Math.min(box.x + box.width, to.x)),
    y: Math.max(box.y, Math.min(box.y + box.height, to.y)),
  });

  /** From the label to its spot, measured from the label's corner. */
  function leader(label: Placed): string {
    const to = nearest(label.anchor.box, {
      x: label.x + label.width / 2,
      y: label.y + label.height / 2,
    });
    const from = nearest(label, to);
    return `M${from.x - label.x} ${from.y - label.y}L${to.x - label.x} ${to.y - label.y}`;
  }

  const place = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;
</script>

<g aria-hidden="true" pointer-events="none" fill="none">
  {#each labels as label (label.key)}
    {const { box, ring } = $derived(label.anchor)}
    {#if ring !== undefined}
      {const shape = $derived({
        width: Math.max(0, box.width),
        height: Math.max(0, box.height),
        rx: ring,
      })}
      <g class="glide" style:transform={place(box)}>
        {#if onPicture}<rect {...shape} stroke="var(--card)" stroke-width="7" />{/if}
        <rect
          {...shape}
          stroke={colourOf(label.reading)}
          stroke-width={onPicture ? 3.5 : 2.5}
          stroke-dasharray={label.reading.isWaiting ? '5 3' : undefined}
        />
      </g>
    {/if}
    <path
      class="glide"
      style:transform={place(label)}
      d={leader(label)}
      stroke={colourOf(label.reading)}
      stroke-width="2"
      stroke-linecap="round"
    />
  {/each}
  {#each [...badges, ...labels] as mark (mark.key)}
    <g class="glide" style:transform={place(mark)} data-variable={mark.reading.name}>
      <FollowBadge
        reading={mark.reading}
        width={mark.width}
        height={mark.height}
        text={mark.text}
      />
    </g>
  {/each}
</g>
