<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { CompareStep } from '$lib/layering/algorithms/on-top.ts';
  import { layersOf, showLayers, type Pile } from '$lib/layering/algorithms/steps.ts';
  import StackPicture from './StackPicture.svelte';
  import { layOutTower } from '$components/layering/drawing/tower-layout.ts';
  import Tower from './Tower.svelte';

  interface Props {
    titles: readonly string[];
    piles: readonly Pile[];
    /** How many lists are drawn above the towers: none, one that they share, or one each. */
    lists?: 0 | 1 | 2;
    comparison?: CompareStep;
    height?: number;
    /** Offers each layer as a place for the next pattern. */
    onpick?: (level: number) => void;
    refused?: number;
    /** Keeps room for the layers' names, which show while there is an `onpick`. */
    named?: boolean;
  }

  let {
    titles,
    piles,
    lists = 1,
    comparison,
    height = 400,
    onpick,
    refused,
    named,
  }: Props = $props();
  const LIST_HEIGHT = 44;
  const LIST_LEFT = 56;
  const NAME_WIDTH = 70;
  const FOOT = 58;
  const longest = $derived(Math.max(1, ...piles.map((pile) => pile.sequence.length)));
  const label = $derived(
    piles.map((pile, side) => `${titles[side]}: layers ${showLayers(layersOf(pile))}.`).join(' '),
  );
</script>

<Stage {label} {height} compactHeight={Math.min(height, 326)} interactive={Boolean(onpick)}>
  {#snippet children({ width, height })}
    {const lane = $derived(Math.min(width / piles.length, 360))}
    {const margin = $derived((width - lane * piles.length) / 2)}
    {const pitch = $derived(Math.min(44, (width - margin - LIST_LEFT) / longest))}
    {const listX = (place: number): number => margin + LIST_LEFT + (place + 0.5) * pitch}
    {const size = $derived(Math.min(36, pitch - 4))}
    {#if comparison && comparison.place >= 0}
      {const { place, same } = $derived(comparison)}
      <rect
        class="agreed"
        x={margin + LIST_LEFT}
        width={pitch * place}
        height={LIST_HEIGHT * 2}
        rx="6"
      />
      {#if !same}
        <rect
          class={['cursor glide', { differs: same === false }]}
          style:transform="translateX({listX(place - 0.5)}px)"
          width={pitch}
          height={LIST_HEIGHT * 2}
          rx="6"
        />
      {/if}
      <text class="sign" x={listX(same ? (place - 1) / 2 : place)} y={LIST_HEIGHT * 2 + 15}>
        {same === false ? '≠' : '='}
      </text>
    {/if}
    {#each piles.slice(0, lists) as { sequence, placed }, side (side)}
      {const y = $derived((side + 0.5) * LIST_HEIGHT)}
      {const words = $derived(lists === 2 ? titles[side].split(' ') : ['Picks'])}
      {#each words as word, line (line)}
        <text class="title" x={margin} y={y + 4 + (line - (words.length - 1) / 2) * 16}>
          {word}
        </text>
      {/each}
      {#each comparison ? [] : sequence.slice(0, placed + 1) as pattern, place (place)}
        <rect
          class="gone"
          x={listX(place) - size / 2}
          y={y - size / 2}
          width={size}
          height={size}
          rx="4"
        />
        {#if place < placed || piles[side].hanging !== undefined}
          <text class="gone" x={listX(place)} y={y + 4}>{pattern}</text>
        {/if}
      {/each}
    {/each}
    {#each piles as pile, side (side)}
      {const left = $derived(margin + side * lane)}
      {const box = $derived({
        left,
        width: lane,
        top: lists * LIST_HEIGHT + 10,
        bottom: height - FOOT - 8,
      })}
      {const y = $derived((Math.min(side, lists - 1) + 0.5) * LIST_HEIGHT)}
      <rect class="foot" x={left} y={height - FOOT} width={lane - 6} height={FOOT} rx="8" />
      <StackPicture
        sequence={pile.sequence.slice(0, pile.placed)}
        x={left + 3}
        y={height - FOOT + 3}
        size={FOOT - 6}
      />
      <text class="title" x={left + FOOT + 5} y={height - FOOT / 2 + 4}>{titles[side]}</text>
      <Tower
        {pile}
        {box}
        layout={layOutTower(box, piles, named ? NAME_WIDTH : 0)}
        listed={(place) => ({ x: listX(place), y, size })}
        flattened={comparison !== undefined}
        {onpick}
        {refused}
      />
    {/each}
  {/snippet}
</Stage>

<style>
  .title {
    font-weight: 650;
  }
  .foot {
    fill: var(--well);
  }
  rect.gone {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 2 3;
  }
  text.gone {
    fill: var(--ink-soft);
    text-anchor: middle;
  }
  .agreed {
    fill: var(--done-wash);
  }
  .cursor {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 2;
  }
  .differs {
    fill: var(--rejected-wash);
    stroke: var(--rejected);
  }
  .sign {
    font-size: 18px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
