<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';

  interface Props {
    /** Where each book stands. The space after the shelf's last is the table. */
    spaces: readonly number[];
    table?: boolean;
  }

  let { spaces, table = false }: Props = $props();

  const [PLANK, TABLE_TOP] = [104, 208];
  const HEIGHTS = [84, 76, 90, 80, 72, 88, 78, 86, 74, 82];
  const order = $derived(spaces.map((_, space) => spaces.indexOf(space) + 1 || 'a gap').join(', '));
</script>

<Stage label="A shelf. From the left, its books are {order}." height={table ? 240 : 140}>
  {#snippet children({ width })}
    {const pitch = $derived(Math.min(46, (width - 12) / spaces.length))}
    {const left = $derived((width - pitch * spaces.length) / 2)}
    {const spine = $derived(pitch - 5)}
    <g class="wood">
      <rect x={left - 5} y={PLANK} width={width - 2 * left + 10} height="22" rx="3" />
      <path d="M{left + 14} {PLANK + 22}h16l-16 13zM{width - left - 14} {PLANK + 22}h-16l16 13z" />
      {#each { length: spaces.length + 1 }, wall (wall)}
        <rect x={left + wall * pitch - 1} y={PLANK - 30} width="2" height="30" />
      {/each}
      {#if table}
        <path
          transform="translate({width / 2} {TABLE_TOP})"
          d="M-52 0h104v7h-10l4 24h-6l-6 -24h-68l-6 24h-6l4 -24h-10z"
        />
      {/if}
    </g>
    {#each spaces.keys() as space (space)}
      <text class="space" x={left + (space + 0.5) * pitch} y={PLANK + 15.5}>{space + 1}</text>
    {/each}
    {#each spaces as space, book (book)}
      {const onTable = $derived(space === spaces.length)}
      {const tall = HEIGHTS[book % HEIGHTS.length]}
      <g
        class="glide"
        style:transform={onTable
          ? `translate(${width / 2}px, ${TABLE_TOP - spine / 2}px) rotate(90deg) translateY(${tall / 2}px)`
          : `translate(${left + (space + 0.5) * pitch}px, ${PLANK}px) rotate(0deg) translateY(0)`}
      >
        <rect
          x={-spine / 2}
          y={-tall}
          width={spine}
          height={tall}
          rx="3"
          fill="var(--kind-{(book % 7) + 1})"
        />
        <path
          class="bands"
          d="M{-spine / 2} {9 - tall}h{spine}m0 5h{-spine}M{-spine / 2} -10h{spine}"
        />
        <rect x={2 - spine / 2} y="-50" width={spine - 4} height="24" rx="4" fill="var(--card)" />
        <text y="-33">{book + 1}</text>
      </g>
    {/each}
  {/snippet}
</Stage>

<style>
  .wood {
    fill: var(--kind-8);
  }
  .bands {
    stroke: var(--card);
    stroke-width: 1.5;
    opacity: 0.7;
  }
  text {
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
  .space {
    fill: var(--card);
    font-size: 12px;
  }
</style>
