<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { FIRST_LOSS, lossSchema, randomLoss } from '$lib/cutting/examples/lost-games.ts';
  import { narrateSearch } from '$lib/cutting/narrate/search.ts';
  import { binarySearchListing } from '$lib/cutting/programs/listings/binary-search.ts';
  import { searchSteps } from '$lib/cutting/search-game.ts';
  import { followSearch } from '../drawing/search/followers.ts';
  import SearchDrawing from '../drawing/search/SearchDrawing.svelte';
  import { lossForm } from '../input/search-forms.ts';

  let loss = $state.raw(FIRST_LOSS);
</script>

<Stepper
  id="cutting-halving"
  title="Always ask in the middle"
  caption="Every row has a yes on its left and a no on its right. Each holds half as many cuts as the row above."
  bind:input={loss}
  schema={lossSchema}
  trace={searchSteps}
  firstFrame={(steps) => Math.min(5, steps.length - 3)}
  listing={binarySearchListing(loss)}
  follow={followSearch({ loss })}
  narrate={narrateSearch}
  variables={({ low, middle, high }) => ({ low, middle: middle ?? '–', high })}
  example={(seed) => randomLoss(seed, loss.count)}
  form={lossForm}
>
  {#snippet drawing(step)}<SearchDrawing {loss} {step} />{/snippet}
</Stepper>
