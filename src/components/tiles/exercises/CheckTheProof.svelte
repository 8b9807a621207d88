<script lang="ts">
  import ProofExercise from '$components/exercise/ProofExercise.svelte';
  import { checkTheProof } from '$lib/tiles/exercises/check-the-proof.ts';
  import SwapBoard from '../game/SwapBoard.svelte';
</script>

<ProofExercise definition={checkTheProof}>
  {#snippet drawing(puzzle)}<SwapBoard board={puzzle} shows={puzzle.shows} plain />{/snippet}
</ProofExercise>
