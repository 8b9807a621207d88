<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import type { CodeExercise as Definition } from '$lib/exercise/types.ts';
  import { readLayers } from '$lib/layering/read/read-layers.ts';
  import type { Stack } from '$lib/layering/schemas.ts';
  import AnswerLayers from '../drawing/AnswerLayers.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Strip from '../drawing/Strip.svelte';
  import { followLayers } from '../drawing/follow/followers.ts';

  let { definition }: { definition: Definition<Stack> } = $props();
</script>

<CodeExercise
  {definition}
  follow={(input) =>
    followLayers({
      deck: input.deck,
      sequences: [input.sequence],
      expected: readLayers(definition.modelAnswer(input)),
    })}
>
  {#snippet draw({ input, answer })}
    <DeckProvider deck={input.deck}>
      <Strip label="The sequence" sequence={input.sequence} />
      <AnswerLayers {answer} />
    </DeckProvider>
  {/snippet}
</CodeExercise>
