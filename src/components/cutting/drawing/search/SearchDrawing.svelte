<script lang="ts">
  import {
    questionsNeeded,
    wholeGame,
    type SearchStep,
  } from '$lib/cutting/algorithms/binary-search.ts';
  import { lostGame, type Loss } from '$lib/cutting/examples/lost-games.ts';
  import Ladder from './Ladder.svelte';

  let { loss, step }: { loss: Loss; step: SearchStep } = $props();
</script>

<Ladder
  start={wholeGame(loss.count)}
  answers={step.answers}
  allowed={questionsNeeded(loss.count)}
  aim={step.label === 'ask' ? step.middle : undefined}
  game={lostGame(loss)}
/>
