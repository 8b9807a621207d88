<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { graphSearch } from '$lib/dungeons/algorithms/graph-search.ts';
  import { FIRST_LABYRINTH, labyrinthExample } from '$lib/dungeons/examples/labyrinths.ts';
  import { narrateGraphSearch } from '$lib/dungeons/narrate/graph-search.ts';
  import { graphSearchListing } from '$lib/dungeons/programs/listings/graph-search.ts';
  import { record } from '$lib/trace.ts';
  import { followRoute } from '../drawing/follow/route-follower.ts';
  import SearchDrawing from '../drawing/labyrinth/SearchDrawing.svelte';
  import { listsForm } from '../input/lists-form.ts';
  import OrderChoice from '../input/OrderChoice.svelte';
  import { searchInputSchema, type SearchInput } from '../input/search-input.ts';

  let input: SearchInput = $state.raw({ labyrinth: FIRST_LABYRINTH, order: 'dive' });
  const { labyrinth, order } = $derived(input);
</script>

<Stepper
  id="dungeons-queue-or-stack"
  title="One search, two orders"
  caption="Dashed rooms are waiting, and the filled letter goes next. A visited room shows its moves, and an arrow to its parent. Pick a room to start there."
  bind:input
  schema={searchInputSchema}
  trace={(each) => record(graphSearch(each.labyrinth, each.order)).steps}
  firstFrame={(steps) =>
    steps.findIndex(({ label, takenCount }) => label === 'add' && takenCount > 2)}
  example={(seed) => ({ order, labyrinth: labyrinthExample(seed) })}
  form={{
    ...listsForm,
    format: (each) => listsForm.format(each.labyrinth),
    parse: async (text, context) => ({
      order,
      labyrinth: await listsForm.parse(text, { ...context, current: labyrinth }),
    }),
  }}
  listing={graphSearchListing(labyrinth, order)}
  follow={followRoute({ labyrinth })}
  narrate={(step) => narrateGraphSearch(labyrinth, order, step)}
  isKeyMoment={({ label, arrival }) =>
    label === 'skip' || (label !== 'add' && arrival.room === labyrinth.goal)}
>
  {#snippet drawing(step)}
    <SearchDrawing
      {labyrinth}
      {order}
      {step}
      onpick={(start) => (input = { order, labyrinth: { ...labyrinth, start } })}
    />
  {/snippet}
  {#snippet settings()}
    <OrderChoice bind:order={() => order, (next) => (input = { labyrinth, order: next })} />
  {/snippet}
</Stepper>
