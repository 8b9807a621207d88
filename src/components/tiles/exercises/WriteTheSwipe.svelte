<script lang="ts">
  import { FIRST_SHARE } from '$lib/tiles/examples/shares.ts';
  import { FIRST_SWIPE, partsOf, writeTheSwipe } from '$lib/tiles/exercises/write-the-swipe.ts';
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import SwipeBoard from '../drawing/calls/SwipeBoard.svelte';
  import { followTree } from '../drawing/follow/tree-follower.ts';
</script>

<CodeExercise
  definition={writeTheSwipe}
  follow={(swipe) =>
    followTree({ picture: FIRST_SHARE.picture, parts: partsOf(swipe), y: swipe.y })}
>
  {#snippet example()}
    <SwipeBoard
      parts={partsOf(FIRST_SWIPE)}
      y={FIRST_SWIPE.y}
      answer={writeTheSwipe.modelAnswer(FIRST_SWIPE)}
    />
  {/snippet}
  {#snippet draw({ input, answer })}<SwipeBoard
      parts={partsOf(input)}
      y={input.y}
      {answer}
    />{/snippet}
</CodeExercise>
