<script lang="ts">
  import { inOrder } from '$lib/tiles/algorithms/cycles.ts';
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import type { CutInput } from '$lib/tiles/exercises/mend-the-cut.ts';
  import { asRects } from '$lib/tiles/read/read-answers.ts';
  import { contains } from '$lib/tiles/rect.ts';
  import Stage from '$components/drawing/Stage.svelte';

  let { input, answer }: { input: CutInput; answer: unknown } = $props();
  const tile = $derived(input.tile);
  const parts = $derived(asRects(answer)?.slice(0, 4) ?? []);

  const MARGIN = 2;
  const [columns, rows] = $derived([tile.width + 2 * MARGIN, tile.height + 2 * MARGIN]);
  const pixels = $derived(
    inOrder(columns * rows).map((index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const pixel = { x: tile.x + column - MARGIN, y: tile.y + row - MARGIN, width: 1, height: 1 };
      const owners = parts.flatMap((part, which) => (contains(part, pixel) ? [which] : []));
      return {
        column,
        row,
        owner: owners.at(0),
        faulty: owners.length !== Number(contains(tile, pixel)),
      };
    }),
  );
</script>

<Stage
  label="A {sizeText(tile)} tile in parts of {parts.map(sizeText).join(' and ') ||
    'nothing'}. A cross marks a pixel that is missed, shared or outside."
  height={200}
>
  {#snippet children({ width, height })}
    {const cell = $derived(Math.min(width / columns, height / rows))}
    <g
      transform="translate({(width - columns * cell) / 2} {(height - rows * cell) /
        2}) scale({cell})"
    >
      {#each pixels as { column, row, owner, faulty }, index (index)}
        {#if faulty}
          <rect x={column} y={row} width="1" height="1" fill="var(--rejected-wash)" />
          <path
            d="M{column + 0.25} {row + 0.25}l.5 .5m0-.5l-.5 .5"
            stroke="var(--rejected)"
            stroke-width="0.12"
          />
        {:else if owner !== undefined}
          <rect
            x={column + 0.06}
            y={row + 0.06}
            width="0.88"
            height="0.88"
            rx={owner ? 0.44 : 0.08}
            fill="var(--kind-{owner ? 2 : 1})"
          />
        {/if}
      {/each}
      <rect
        x={MARGIN}
        y={MARGIN}
        width={tile.width}
        height={tile.height}
        fill="none"
        stroke="var(--ink)"
        stroke-width={2 / cell}
      />
    </g>
  {/snippet}
</Stage>
