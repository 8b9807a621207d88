<script lang="ts">
  import ProofExercise from '$components/exercise/ProofExercise.svelte';
  import { fallLevels } from '$lib/layering/algorithms/fast/heights.ts';
  import { finishedPile } from '$lib/layering/algorithms/steps.ts';
  import { FULL, tableOf } from '$lib/layering/deck.ts';
  import { checkTheProof } from '$lib/layering/exercises/check-the-proof.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Strip from '../drawing/Strip.svelte';
  import Towers from '../drawing/Towers.svelte';
</script>

<ProofExercise definition={checkTheProof}>
  {#snippet drawing(sequence)}
    {const pile = $derived(finishedPile(sequence, fallLevels(sequence, tableOf(FULL))))}
    <DeckProvider deck={FULL}>
      <Strip label="The sequence" {sequence} />
      <Towers titles={['Falling']} piles={[pile]} lists={0} height={250} />
    </DeckProvider>
  {/snippet}
</ProofExercise>
