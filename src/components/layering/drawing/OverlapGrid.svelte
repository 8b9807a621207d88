<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { kitOf, nameOf } from '$lib/layering/deck.ts';
  import { outline } from '$components/layering/drawing/outline.ts';
  import { collision } from '$lib/layering/shape.ts';
  import { overlap } from '$lib/layering/table.ts';
  import Chip from './Chip.svelte';
  import { getDeckContext } from './deck-context.ts';

  interface Props {
    row: number;
    column: number;
    onpoint: (row: number, column: number) => void;
  }

  let { row, column, onpoint }: Props = $props();
  const deckContext = getDeckContext();
  let svg: SVGSVGElement | undefined = $state();
  const { patterns, shapes, table } = $derived(kitOf(deckContext.deck));
  const collisions = $derived(
    shapes.map((a, at) => shapes.slice(0, at + 1).map((b) => outline(collision(a, b)))),
  );

  function onkeydown(event: KeyboardEvent): void {
    const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const step = steps[event.key as keyof typeof steps];
    if (!step && event.key !== ' ') return;
    event.preventDefault();
    const cell = `[data-cell="${row + step?.[0]} ${column + step?.[1]}"]`;
    svg?.querySelector<SVGElement>(cell)?.focus();
  }
</script>

<Stage
  label="The overlap table. Arrow keys move between its cells."
  height={440}
  narrowHeight={330}
  compactHeight={256}
  interactive
  bind:svg
>
  {#snippet children({ width, height })}
    {const cell = $derived(Math.min(56, Math.min(width, height) / (patterns.length + 1)))}
    {const left = $derived((width - cell * (patterns.length + 1)) / 2)}
    {#each patterns as a (a)}
      <Chip pattern={a} size={cell - 7} x={left + cell * (a + 1.5) - 1} y={cell / 2 - 1} />
      <Chip pattern={a} size={cell - 7} x={left + cell / 2 - 1} y={cell * (a + 1.5) - 1} />
      {#each patterns as b (b)}
        {const clear = $derived(!overlap(table, a, b))}
        {const chosen = $derived(a === row && b === column)}
        <g
          class={['cell', { clear, chosen }]}
          transform="translate({left + cell * (b + 1)} {cell * (a + 1)}) scale({cell /
            30}) translate(3 3)"
          role="button"
          tabindex={chosen ? 0 : -1}
          aria-label="{nameOf(deckContext.deck, a)} and {nameOf(deckContext.deck, b)}: {clear
            ? 'clear'
            : 'overlap'}"
          data-cell="{a} {b}"
          data-mark={clear ? 'clear' : a === b ? 'diagonal' : undefined}
          onclick={() => onpoint(a, b)}
          onfocus={() => onpoint(a, b)}
          onpointermove={(event) => event.pointerType === 'mouse' && !chosen && onpoint(a, b)}
          {onkeydown}
        >
          <rect x="-2.5" y="-2.5" width="29" height="29" rx="3" />
          <path d={clear ? 'M6 13l4 4 8-10' : collisions[Math.max(a, b)][Math.min(a, b)]} />
        </g>
      {/each}
    {/each}
  {/snippet}
</Stage>

<style>
  rect {
    fill: var(--well);
  }
  path {
    fill: var(--ink-soft);
  }
  .clear rect {
    fill: var(--done-wash);
  }
  .clear path {
    fill: none;
    stroke: var(--done);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .chosen rect {
    stroke: var(--current);
    stroke-width: 2.2;
  }
</style>
