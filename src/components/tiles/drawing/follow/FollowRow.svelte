<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { RunProps } from '$components/trace/follower.ts';
  import type { Row } from '$lib/tiles/algorithms/inversions.ts';
  import { MOST_STRIPS, type RowPuzzle } from '$lib/tiles/examples/rows.ts';
  import { stripLists, type StripList } from '$lib/tiles/follow/row-lists.ts';
  import { builtIn } from '../picture/picture.svelte.ts';
  import Strip from '../row/Strip.svelte';

  let { state: now, source = '', picture, row }: RunProps & RowPuzzle = $props();

  const [MOST_LISTS, NAMES, POINTERS] = [4, 58, 17];
  const strips = $derived(row.reduce((most, strip) => Math.max(most, strip), 1));
  const lists = $derived.by((): StripList[] => {
    const held = stripLists(row, now, source).slice(-MOST_LISTS);
    return held.length > 0 ? held : [{ name: 'input', strips: row, pointers: [] }];
  });
  const isTooLong = $derived(row.length > MOST_STRIPS);
  const shorten = (name: string, most: number): string =>
    name.length > most ? `${name.slice(0, most - 1)}…` : name;
  const spell = (list: Row): string => list.slice(0, MOST_STRIPS).join(', ') || 'empty';
</script>

{#if isTooLong}
  <p>This row is too long to draw.</p>
{:else}
  <Stage
    label={lists.map(({ name, strips }) => `${name}: ${spell(strips)}.`).join(' ')}
    height={228}
  >
    {#snippet children({ width, height })}
      {const slot = $derived(Math.min(44, (width - NAMES - 12) / Math.max(1, row.length)))}
      {const line = $derived(height / MOST_LISTS)}
      {#each lists as list, index (list.name)}
        {const [y, tall] = $derived([index * line, line - POINTERS])}
        {const shown = $derived(list.strips.slice(0, row.length))}
        <g data-variable={list.name}>
          <text class="name" x={NAMES - 6} y={y + tall / 2 + 4} text-anchor="end">
            {shorten(list.name, 7)}
          </text>
          <rect
            x={NAMES}
            {y}
            width={Math.max(6, shown.length * slot)}
            height={tall}
            rx="3"
            fill="var(--well)"
            stroke="var(--line-strong)"
          />
          {#each shown as strip, at (at)}
            <Strip
              picture={builtIn(picture)}
              {strip}
              {strips}
              into={{ x: NAMES + at * slot, y, width: slot, height: tall }}
              text={String(strip)}
              mark={list.pointers.some((pointer) => pointer.at === at) ? 'current' : undefined}
            />
          {/each}
          {#each new Set(list.pointers.map(({ at }) => at)) as at (at)}
            {const names = $derived(
              list.pointers.filter((pointer) => pointer.at === at).map(({ name }) => name),
            )}
            <text
              class="name"
              x={NAMES + (Math.min(at, shown.length) + 0.5) * slot}
              y={y + line - 4}
              text-anchor="middle"
            >
              {shorten(names.join(), 6)}
            </text>
          {/each}
        </g>
      {/each}
    {/snippet}
  </Stage>
{/if}

<style>
  .name {
    font: 600 12px var(--font-code);
  }
</style>
