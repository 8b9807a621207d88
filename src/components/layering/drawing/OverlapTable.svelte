<script lang="ts">
  import { kitOf, nameOf } from '$lib/layering/deck.ts';
  import { collision } from '$lib/layering/shape.ts';
  import { overlap } from '$lib/layering/table.ts';
  import { getDeckContext } from './deck-context.ts';
  import OverlapGrid from './OverlapGrid.svelte';
  import Pictures from './Pictures.svelte';
  import Remark from '$components/figure/Remark.svelte';

  interface Props {
    cell: readonly [number, number];
    onpoint: (row: number, column: number) => void;
  }

  let { cell, onpoint }: Props = $props();
  const deckContext = getDeckContext();
  const { shapes, table } = $derived(kitOf(deckContext.deck));
  const [a, b] = $derived(cell.map((pattern) => Math.min(pattern, shapes.length - 1)));
  const overlaps = $derived(overlap(table, a, b));
  const sentence = $derived.by(() => {
    const [first, second] = [nameOf(deckContext.deck, a), nameOf(deckContext.deck, b)];
    const row = `table[${a}] is [${table[a].join(', ')}]`;
    if (a === b)
      return `${first} always overlaps a copy of itself, so no row lists its own number: ${row}.`;
    if (overlaps)
      return `${first} and ${second} overlap where it is outlined, so ${row}, with no ${b}.`;
    return `${first} and ${second} are clear of each other. Both sequences look the same, and ${row}.`;
  });
</script>

<div class="table">
  <OverlapGrid row={a} column={b} {onpoint} />
  <div class="stack">
    <Pictures
      titles={[`${a}, then ${b}`, `${b}, then ${a}`]}
      stacks={[
        [a, b],
        [b, a],
      ]}
      marked={overlaps ? collision(shapes[a], shapes[b]) : undefined}
      height={200}
      compactHeight={100}
    />
    <Remark text={sentence} />
  </div>
</div>

<style>
  .table {
    display: grid;
    align-items: center;
    gap: 0.4rem 1.2rem;
  }
  @container panel (width >= 44rem) {
    .table {
      grid-template-columns: 21rem 1fr;
    }
  }
  @container panel (width >= 56rem) {
    .table {
      grid-template-columns: 30rem 1fr;
    }
  }
</style>
