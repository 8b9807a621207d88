<script lang="ts">
  import type { Rect, Size } from '$lib/tiles/rect.ts';
  import Clip from '../Clip.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import { inView, whole } from '../view.ts';

  interface Props {
    picture: Picture;
    size: Size;
    /** The outermost first. */
    calls: readonly { part: Rect; text: string }[];
    /** How many calls the box has room for. */
    room: number;
    box: Rect;
  }

  let { picture, size, calls, room, box }: Props = $props();

  const [TITLE, TALLEST] = [20, 48];
  const floor = $derived(box.y + box.height - TITLE);
  const card = $derived(Math.min(TALLEST, (box.height - TITLE - 2) / room));
</script>

<g data-mark="stack">
  {#each calls as { part, text }, depth (depth)}
    {const y = $derived(floor - (depth + 1) * card)}
    {const side = $derived(card - 10)}
    {const view = $derived({ x: box.x + 6, y: y + 3.5, width: side, height: side, size })}
    <g class={['call', { running: depth === calls.length - 1 }]}>
      <rect class="card" x={box.x + 1} {y} width={box.width - 2} height={card - 3} rx="5" />
      <rect {...inView(view, whole(size))} fill="var(--card)" stroke="var(--line-strong)" />
      <Clip {picture} clip={part} into={inView(view, part)} />
      <text x={box.x + side + 13} y={y + card / 2 + 3}>{text}</text>
    </g>
  {/each}
  <path d="M{box.x} {floor + 1}h{box.width}" stroke="var(--ink)" stroke-width="2" />
  <text class="title" x={box.x + box.width / 2} y={floor + 17}>Call stack</text>
</g>

<style>
  .call {
    animation: land var(--move);
  }
  .card {
    fill: var(--waiting-wash);
    stroke: var(--waiting);
    stroke-width: 1.5;
    stroke-dasharray: 4 2;
  }
  .running .card {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 2.5;
    stroke-dasharray: none;
  }
  text {
    font-weight: 700;
  }
  .title {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
  @keyframes land {
    from {
      translate: 0 -14px;
      opacity: 0;
    }
  }
</style>
