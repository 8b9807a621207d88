<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { Size } from '$lib/tiles/rect.ts';
  import { list } from '$lib/words.ts';

  interface Props {
    parts: readonly Size[];
    /** Every square lies by itself. */
    separated?: boolean;
    knife?: boolean;
  }

  let { parts, separated = false, knife = false }: Props = $props();

  const [GAP, LARGEST_SQUARE, PAPER] = [0.6, 32, 14];
  const lefts = $derived(
    parts.map((_, at) => parts.slice(0, at).reduce((sum, { width }) => sum + width + GAP, 0)),
  );
  const across = $derived(parts.reduce((sum, { width }) => sum + width + GAP, -GAP));
  const down = $derived(Math.max(...parts.map(({ height }) => height)));
  const sizes = $derived(list(parts.map(({ width, height }) => `${width} by ${height}`)));

  /** A wrapper, opened flat, with its two crimped ends. */
  function wrapper(width: number, height: number): string {
    const teeth = Math.round(height / 12);
    const edge = (way: number): string =>
      `l${5 * way} ${(way * height) / teeth / 2}l${-5 * way} ${(way * height) / teeth / 2}`.repeat(
        teeth,
      );
    return `M${-width / 2} ${-height / 2}h${width}${edge(1)}h${-width}${edge(-1)}z`;
  }
</script>

<Stage label="Chocolate, in squares: {sizes}." height={190}>
  {#snippet children({ width, height })}
    {const size = $derived(
      Math.min(
        LARGEST_SQUARE,
        (width - (knife ? 90 : 0) - 3 * PAPER) / across,
        (height - 2 * PAPER - 4) / down,
      ),
    )}
    <g transform="translate({width / 2 - (knife ? 22 : 0)} {height / 2})">
      <path class="wrapper" d={wrapper(across * size + 2 * PAPER, down * size + 2 * PAPER)} />
      {#each parts as part, at (at)}
        {#each { length: part.width * part.height }, square (square)}
          {const x = $derived(lefts[at] + (square % part.width) + 0.5 - across / 2)}
          {const y = $derived(Math.floor(square / part.width) + 0.5 - part.height / 2)}
          {const turn = $derived(separated ? ((square * 7) % 5) * 6 - 12 : 0)}
          <g
            class="glide"
            style:transform="translate({x * size}px, {y * size}px) rotate({turn}deg) scale({(size /
              20) *
              (separated ? 0.76 : 1)})"
          >
            <rect x="-10.2" y="-10.2" width="20.4" height="20.4" fill="#3f2114" />
            <path d="M-9 9V-9H9z" fill="#a06a45" />
            <path d="M-9 9H9V-9z" fill="#542d1a" />
            <rect x="-6.5" y="-6.5" width="13" height="13" fill="#7a4527" />
          </g>
        {/each}
      {/each}
      {#if knife}
        <g transform="translate({(across * size) / 2 + PAPER + 22})">
          <path class="blade" d="M16 30V-85Q-4 -60 0 30z" />
          <rect x="5" y="30" width="12" height="54" rx="5" fill="var(--kind-8)" />
          <path
            d="M11 44v0m0 24v0"
            stroke="var(--card)"
            stroke-width="3.5"
            stroke-linecap="round"
          />
        </g>
      {/if}
    </g>
  {/snippet}
</Stage>

<style>
  .wrapper {
    fill: #f1d98f;
    stroke: #b08f2e;
    stroke-linejoin: round;
  }
  .blade {
    fill: #d9dce2;
    stroke: var(--line-strong);
  }
</style>
