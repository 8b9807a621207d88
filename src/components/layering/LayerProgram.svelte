<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import type { CodeExercise as Definition } from '$lib/exercise/types.ts';
  import type { Stack } from '$lib/layering/schemas.ts';
  import AnswerLayers from './AnswerLayers.svelte';
  import Cloth from './Cloth.svelte';
  import Strip from './Strip.svelte';

  let { definition }: { definition: Definition<Stack> } = $props();
</script>

<CodeExercise {definition}>
  {#snippet draw({ input, answer })}
    <Cloth deck={input.deck}>
      <Strip label="The sequence" sequence={input.sequence} />
      <AnswerLayers {answer} />
    </Cloth>
  {/snippet}
</CodeExercise>
