<script lang="ts">
  import * as v from 'valibot';
  import { wholeNumber } from '$lib/schema.ts';
  import { FIRST_SHARE, SQUARE } from '$lib/tiles/examples/shares.ts';
  import {
    asksOf,
    BASE_CASES,
    explainCall,
    FIRST_SHARES,
    SECOND_SHARES,
    tilesMade,
    UNCHANGED,
  } from '$lib/tiles/experiments/changed-function.ts';
  import { count } from '$lib/words.ts';
  import Choice from '$components/controls/Choice.svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import PartsPicture from '../drawing/calls/PartsPicture.svelte';
  import Hatch from '../drawing/Hatch.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import Tag from '../drawing/Tag.svelte';
  import { centre, inset } from '../drawing/view.ts';

  const [SIZES, COLUMNS] = [[1, 2, 3, 4, 5, 6, 7, 8], 4];
  const schema = v.object({
    base: v.picklist(BASE_CASES),
    first: v.picklist(FIRST_SHARES),
    second: v.picklist(SECOND_SHARES),
    picked: wholeNumber(1, SIZES.length),
  });

  let input = $state.raw({ ...UNCHANGED, picked: FIRST_SHARE.tiles });
  const change = (changes: Partial<typeof input>): void => void (input = { ...input, ...changes });
  const asked = $derived(asksOf(input.picked, input));

  function verdictOn(n: number, made: number | undefined): string {
    if (made === undefined) return '✗ no end';
    return `${made === n ? '✓' : '✗'} ${count(made, 'tile')}`;
  }
</script>

<InputFigure
  id="tiles-trust-the-calls"
  title="Break the function"
  caption="What the function returns for each n. Pick a board, and the two that it asks for get dashed frames. Then change the function, and see how far the damage spreads."
  bind:input
  {schema}
>
  <Stage
    label="What the function returns for n from 1 to {SIZES.length}"
    height={360}
    narrowHeight={256}
    interactive
  >
    {#snippet children({ width, height })}
      {const cell = $derived(Math.min(width / COLUMNS, height / 2 - 48))}
      {#each SIZES as n, index (n)}
        {const frame = $derived({
          x: (width - COLUMNS * cell) / 2 + (index % COLUMNS) * cell,
          y: (Math.floor(index / COLUMNS) * height) / 2,
          width: cell,
          height: height / 2,
        })}
        {const view = $derived({
          x: frame.x + 8,
          y: frame.y + 25,
          width: cell - 16,
          height: cell - 16,
          size: SQUARE,
        })}
        {const tiles = $derived(tilesMade(n, input))}
        {const asks = $derived(asksOf(n, input))}
        {const verdict = $derived(verdictOn(n, tiles?.length))}
        <g data-mark={asks ? 'step' : 'base'}>
          <rect
            {...inset(frame, 2)}
            rx="7"
            class={{
              current: n === input.picked,
              waiting: n !== input.picked && asked?.includes(n),
            }}
            {...pickable(`n = ${n}: ${verdict}`, () => change({ picked: n }))}
            aria-pressed={n === input.picked}
          />
          <g pointer-events="none">
            <text x={centre(frame).x} y={frame.y + 18}>n = {n}</text>
            <PartsPicture
              picture={builtIn(FIRST_SHARE.picture)}
              {view}
              parts={tiles ?? []}
              thickness={2}
            />
            {#if !tiles}<Hatch over={view} /><Tag at={centre(view)} text="∞" />{/if}
            <text class="asks" x={centre(frame).x} y={view.y + view.height + 15}>
              {asks ? asks.join(' + ') : 'base case'}
            </text>
            <text
              x={centre(frame).x}
              y={view.y + view.height + 30}
              fill={tiles?.length === n ? 'var(--done)' : 'var(--rejected)'}
            >
              {verdict}
            </text>
          </g>
        </g>
      {/each}
    {/snippet}
  </Stage>
  <Remark long text={explainCall(input.picked, input)} />
  {#snippet settings()}
    <Choice
      label="Base case"
      options={[
        ['one', 'n = 1'],
        ['two', 'n = 2'],
        ['none', 'None'],
      ] as const}
      bind:value={() => input.base, (base) => change({ base })}
    />
    <Choice
      label="First part"
      options={[
        ['half', 'Half'],
        ['one', '1'],
        ['all', 'All n'],
      ] as const}
      bind:value={() => input.first, (first) => change({ first })}
    />
    <Choice
      label="Second part"
      options={[
        ['rest', 'The rest'],
        ['same', 'The same'],
      ] as const}
      bind:value={() => input.second, (second) => change({ second })}
    />
  {/snippet}
</InputFigure>

<style>
  rect {
    fill: transparent;
    stroke-width: 2;
  }
  .current {
    fill: var(--current-wash);
    stroke: var(--current);
  }
  .waiting {
    fill: var(--waiting-wash);
    stroke: var(--waiting);
    stroke-dasharray: 5 3;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
  }
  .asks {
    font-weight: 400;
  }
</style>
