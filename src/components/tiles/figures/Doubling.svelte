<script lang="ts">
  import * as v from 'valibot';
  import { seedSchema, wholeNumber } from '$lib/schema.ts';
  import {
    DOUBLING_SEED,
    DOUBLING_SIZES,
    doublingExperiment,
    ROW_ORDERS,
    type RowOrder,
  } from '$lib/tiles/experiments/doubling.ts';
  import { formatNumber } from '$lib/words.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Pin from '$components/figure/Pin.svelte';

  const FIRST_SHOWN = 3;
  const SORTS = ['insertion', 'merge'] as const;
  const schema = v.object({
    order: v.picklist(ROW_ORDERS),
    seed: seedSchema,
    shown: wholeNumber(FIRST_SHOWN, DOUBLING_SIZES.length),
  });

  let input = $state.raw({
    order: 'shuffled' as RowOrder,
    seed: DOUBLING_SEED,
    shown: FIRST_SHOWN,
  });
  const { order, seed, shown } = $derived(input);
  const counts = $derived(doublingExperiment(order, seed));
  const most = $derived(Math.max(...Object.values(counts[shown - 1])));
  const isFull = $derived(shown === DOUBLING_SIZES.length);
</script>

<InputFigure
  id="tiles-doubling"
  title="A doubling experiment"
  caption="The average number of comparisons that each sort makes on a row of n strips. ×4.0 means four times as many as in the line above. All the bars have the same scale."
  bind:input
  {schema}
  example={(next) => ({ ...input, seed: next })}
>
  <Pin>
    <table>
      <thead>
        <tr>
          <th scope="col">n</th><th scope="col">Insertion sort</th><th scope="col">Merge sort</th>
        </tr>
      </thead>
      <tbody aria-live="polite">
        {#each DOUBLING_SIZES as size, line (size)}
          <tr>
            <th scope="row">{formatNumber(size)}</th>
            {#each SORTS as sort (sort)}
              {const steps = $derived(counts[line][sort])}
              <td
                class={sort}
                data-mark={sort}
                style:--share="{line < shown ? (100 * steps) / most : 0}%"
              >
                {#if line < shown}
                  {formatNumber(steps)}
                  <b>{line > 0 ? `×${formatNumber(steps / counts[line - 1][sort], 1)}` : ''}</b>
                {:else}
                  {line === shown ? '?' : ''}<b></b>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Pin>
  <div class="row">
    <Button
      label={isFull ? 'Start again' : 'Double n'}
      look="primary"
      onclick={() => (input = { ...input, shown: isFull ? FIRST_SHOWN : shown + 1 })}
    />
  </div>
  {#snippet settings()}
    <Choice
      label="The row is"
      options={[
        ['shuffled', 'Shuffled'],
        ['backwards', 'Backwards'],
        ['nearly', 'Nearly sorted'],
      ] as const}
      bind:value={() => order, (next) => (input = { ...input, order: next })}
    />
  {/snippet}
</InputFigure>

<style>
  table {
    width: 100%;
    max-width: 28rem;
    margin: 0 auto 0.6rem;
    font-size: 0.88rem;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.25rem 0.3rem;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    width: 3.2rem;
  }
  td {
    background: linear-gradient(var(--bar), var(--bar)) 0.3rem 100% / calc(var(--share) * 0.95) 5px
      no-repeat;
    transition: background-size var(--move);
  }
  .insertion {
    --bar: var(--kind-2);
  }
  .merge {
    --bar: var(--kind-1);
  }
  b {
    display: inline-block;
    width: 2.2rem;
  }
  .row {
    justify-content: center;
  }
</style>
