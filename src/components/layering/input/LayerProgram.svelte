<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import type { CodeExercise as Definition } from '$lib/exercise/types.ts';
  import type { Stack } from '$lib/layering/schemas.ts';
  import AnswerLayers from '../drawing/AnswerLayers.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Strip from '../drawing/Strip.svelte';

  let { definition }: { definition: Definition<Stack> } = $props();
</script>

<CodeExercise {definition}>
  {#snippet draw({ input, answer })}
    <DeckProvider deck={input.deck}>
      <Strip label="The sequence" sequence={input.sequence} />
      <AnswerLayers {answer} />
    </DeckProvider>
  {/snippet}
</CodeExercise>
