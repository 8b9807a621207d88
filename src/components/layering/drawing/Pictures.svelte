<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { describePicture } from '$lib/layering/picture.ts';
  import type { Shape } from '$lib/layering/shape.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { getDeckContext } from './deck-context.ts';
  import StackPicture from './StackPicture.svelte';

  interface Props {
    titles: readonly string[];
    stacks: readonly Sequence[];
    marked?: Shape;
    /** The first picture that shows the mark. */
    markedFrom?: number;
    height?: number;
    narrowHeight?: number;
    compactHeight?: number;
  }

  let {
    titles,
    stacks,
    marked,
    markedFrom = 0,
    height = 230,
    narrowHeight = Math.min(height, 178),
    compactHeight,
  }: Props = $props();
  const deckContext = getDeckContext();
  const label = $derived(
    stacks
      .map((stack, at) => `${titles[at]}: ${describePicture(deckContext.deck, stack)}.`)
      .join(' '),
  );
</script>

<Stage {label} {height} {narrowHeight} {compactHeight}>
  {#snippet children(stage)}
    {const column = $derived(stage.width / stacks.length)}
    {const size = $derived(Math.min(stage.height - 22, column - 8))}
    {const pitch = $derived(Math.min(column, size + 40))}
    {#each stacks as stack, at (at)}
      {const middle = $derived(stage.width / 2 + (at - (stacks.length - 1) / 2) * pitch)}
      <text x={middle} y="14">{titles[at]}</text>
      <StackPicture
        sequence={stack}
        x={middle - size / 2}
        y={22}
        {size}
        marked={at >= markedFrom ? marked : undefined}
      />
    {/each}
  {/snippet}
</Stage>

<style>
  text {
    font-size: 14px;
    font-weight: 650;
    text-anchor: middle;
  }
</style>
