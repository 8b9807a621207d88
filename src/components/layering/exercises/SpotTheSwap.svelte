<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL, nameOf } from '$lib/layering/deck.ts';
  import { pairAt, spotTheSwap, stackAfter } from '$lib/layering/exercises/spot-the-swap.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Pictures from '../drawing/Pictures.svelte';
  import Strip from '../drawing/Strip.svelte';
</script>

<StepExercise definition={spotTheSwap}>
  {#snippet board({ instance, done, onPaper })}
    {const stack = $derived(stackAfter(instance, done.length))}
    {const pair = $derived(pairAt(instance, Math.min(done.length, instance.gaps.length - 1)))}
    {const shown = $derived(onPaper ? stack : pair)}
    {const deck = $derived(instance.deck ?? FULL)}
    <DeckProvider {deck}>
      <div class="stack">
        <Pictures
          titles={['The stack', ...shown.map((pattern) => nameOf(deck, pattern))]}
          stacks={[stack, ...shown.map((pattern) => [pattern])]}
          height={onPaper ? 128 : undefined}
          narrowHeight={128}
        />
        <Strip label="The sequence" sequence={stack} />
      </div>
    </DeckProvider>
  {/snippet}
</StepExercise>
