<script lang="ts">
  import * as v from 'valibot';
  import { checked, seedSchema, wholeNumber } from '$lib/schema.ts';
  import { inOrder } from '$lib/tiles/algorithms/cycles.ts';
  import { measureBoard, type Rule } from '$lib/tiles/experiments/distortion.ts';
  import { ratioText } from '$lib/tiles/narrate/names.ts';
  import type { PictureName } from '$lib/tiles/examples/pictures.ts';
  import { aspectRatio } from '$lib/tiles/rect.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import Range from '$components/controls/Range.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import Board from '../drawing/Board.svelte';
  import { fit, inset, inView } from '../drawing/view.ts';
  import Ring from '../drawing/cycles/Ring.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  interface Props {
    id: string;
    title: string;
    caption: string;
    pictureName: PictureName;
    /** Two rules, each with its heading. */
    rivals: readonly (readonly [Rule, string])[];
    seed: number;
  }

  let { pictureName, rivals, seed = $bindable(), ...figure }: Props = $props();
  let tiles = $state(24);
  let shuffled = $state(false);
  const picture = $derived(builtIn(pictureName));
  const boards = $derived(rivals.map(([rule]) => measureBoard(rule, tiles, seed)));

  const link: Linkable = {
    save: () => ({ seed, tiles, shuffled }),
    restore(state) {
      const schema = v.object({
        seed: seedSchema,
        tiles: wholeNumber(2, 60),
        shuffled: v.boolean(),
      });
      ({ seed, tiles, shuffled } = checked(schema, state, 'This link'));
    },
  };
</script>

<Figure {...figure} {link}>
  <Pin>
    <Stage
      label="Two boards from one seed: {rivals.map(([, name]) => name).join(', and ')}"
      height={350}
      narrowHeight={190}
    >
      {#snippet children({ width, height, narrow })}
        {const gap = $derived(narrow ? 5 : 14)}
        {const side = $derived(Math.min(height - 24, width / 2 - gap))}
        {#each boards as board, which (which)}
          {const view = $derived(
            fit(picture, {
              x: which ? width / 2 + gap : width / 2 - gap - side,
              y: 24,
              width: side,
              height: side,
            }),
          )}
          {const thinnest = $derived(
            board.tiles.find((tile) => aspectRatio(tile) === board.ratio) ?? board.tiles[0],
          )}
          <text x={view.x + side / 2} y="14" text-anchor="middle" font-weight="700">
            {rivals[which][1]}
          </text>
          <Board
            {picture}
            {view}
            tiles={board.tiles}
            shows={shuffled ? board.shows : inOrder(board.tiles.length)}
          />
          <g data-mark="thinnest">
            <Ring around={inset(inView(view, thinnest), -5)} mark="current" />
          </g>
        {/each}
      {/snippet}
    </Stage>
    <table aria-live="polite">
      <thead>
        <tr>
          <td></td>
          {#each rivals as [, name] (name)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each [['ratio', 'Worst aspect ratio', ''], ['smallest', 'Smallest tile', '%'], ['stretch', 'Typical stretch', '']] as const as [measure, name, unit] (measure)}
          <tr>
            <th scope="row">{name}</th>
            {#each boards as board, which (which)}<td>{ratioText(board[measure])}{unit}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Pin>
  <div class="settings">
    <Choice
      label="Pieces"
      hideLabel
      bind:value={shuffled}
      options={[
        [false, 'In place'],
        [true, 'Shuffled'],
      ]}
    />
    <Button label="New example" icon="dice" onclick={() => (seed = freshSeed())} />
    <Range label="Tiles" min={2} max={60} bind:value={tiles} />
  </div>
</Figure>

<style>
  table {
    align-self: center;
    width: min(100%, 30rem);
    font-size: 0.88rem;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.2rem 0.3rem;
    text-align: right;
    white-space: nowrap;
  }
  th[scope='row'] {
    font-weight: 400;
    text-align: left;
  }
  td {
    font-weight: 700;
  }
</style>
