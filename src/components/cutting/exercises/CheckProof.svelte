<script lang="ts">
  import ProofExercise from '$components/exercise/ProofExercise.svelte';
  import { witnessOf } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { checkProof } from '$lib/cutting/exercises/check-proof.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf } from '../drawing/marks.ts';
</script>

<ProofExercise definition={checkProof}>
  {#snippet drawing(level)}
    {const starred = $derived(witnessOf(level))}
    <Board segments={level} {starred} cuts={marksOf(starred.map(({ end }) => end))} height={200} />
  {/snippet}
</ProofExercise>
