<script lang="ts">
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { visitsOf } from '$lib/dungeons/algorithms/graph-search.ts';
  import { FIRST_LABYRINTH, labyrinthExample } from '$lib/dungeons/examples/labyrinths.ts';
  import { skippingExits } from '$lib/dungeons/experiments/both-searches.ts';
  import { areJoined, toggleDoorway } from '$lib/dungeons/labyrinth.ts';
  import Columns from '../drawing/labyrinth/Columns.svelte';
  import OrderChoice from '../input/OrderChoice.svelte';
  import { searchInputSchema, type SearchInput } from '../input/search-input.ts';

  let input: SearchInput = $state.raw({ labyrinth: FIRST_LABYRINTH, order: 'flood' });
  let first: { room: string; on: SearchInput } | undefined = $state.raw();
  const { labyrinth, order } = $derived(input);
  const picked = $derived(first?.on === input ? first.room : undefined);
  const visits = $derived(visitsOf(labyrinth, order));
  const skips = $derived(skippingExits(labyrinth, visits));

  const remark = $derived.by(() => {
    if (picked) return `Now pick a second room, to join it to ${picked}.`;
    if (skips.length > 0) {
      const [[from, to]] = skips;
      return `The doorway from ${from.room} to ${to.room} skips a column. So ${to.room} can be reached in ${from.moves + 1}, and its number ${to.moves} is too large.`;
    }
    const crown = visits.get(labyrinth.goal);
    return crown
      ? `No doorway skips a column. The crown is in column ${crown.moves}, so nobody can reach it in fewer moves.`
      : 'No doorway skips a column. The crown is out of reach.';
  });

  function pick(room: string): void {
    if (picked === undefined) return void (first = { room, on: input });
    const pair = [picked, room] as const;
    first = undefined;
    if (pair[0] !== room && !areJoined(labyrinth, pair))
      input = { order, labyrinth: toggleDoorway(labyrinth, pair) };
  }
</script>

<InputFigure
  id="dungeons-no-skipping"
  title="Try to skip a column"
  caption="Each room stands in the column of its number, and each line is a doorway. Pick two rooms to dig a new one between them. The search then runs again."
  bind:input
  schema={searchInputSchema}
  example={(seed) => ({ order, labyrinth: labyrinthExample(seed) })}
>
  <Columns {labyrinth} {visits} {picked} onpick={pick} />
  <Remark text={remark} tone={skips.length > 0 && !picked ? 'wrong' : 'plain'} />
  {#snippet settings()}
    <OrderChoice bind:order={() => order, (next) => (input = { labyrinth, order: next })} />
  {/snippet}
</InputFigure>
