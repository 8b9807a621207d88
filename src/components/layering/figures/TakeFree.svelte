<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { takeFree } from '$lib/layering/algorithms/take-free.ts';
  import { arrowGame } from '$lib/layering/arrow-game.ts';
  import { arrowGraphSchema } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { FIRST_ARROWS } from '$lib/layering/examples/arrow-graphs.ts';
  import { narrateOrder } from '$lib/layering/narrate/arrows.ts';
  import { takeFreeListing } from '$lib/layering/programs/listings/take-free.ts';
  import { record } from '$lib/trace.ts';
  import { followOrder } from '../drawing/arrows/followers.ts';
  import OrderDrawing from '../drawing/arrows/OrderDrawing.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import { arrowsForm } from '../input/arrow-forms.ts';

  let graph = $state.raw(FIRST_ARROWS);
</script>

<DeckProvider deck={FULL}>
  <Stepper
    id="layering-take-free"
    title="Take what is free"
    caption="The square outside each pattern counts the arrows that still point at it. At 0, the pattern is free and gets a tick."
    bind:input={graph}
    schema={arrowGraphSchema}
    trace={(input) => record(takeFree(input)).steps}
    firstFrame={() => 1}
    listing={takeFreeListing(graph)}
    follow={followOrder({ graph })}
    narrate={(step) => narrateOrder(graph, step)}
    variables={({ free, order }) => ({
      free: free.join(', ') || 'none',
      order: order.join(', ') || 'empty',
    })}
    isKeyMoment={({ label }) => label === 'take'}
    example={(seed) => arrowGame.generate(Number(seed % 3 === 0), seed)}
    form={arrowsForm}
  >
    {#snippet drawing(step)}<OrderDrawing {graph} {step} />{/snippet}
  </Stepper>
</DeckProvider>
