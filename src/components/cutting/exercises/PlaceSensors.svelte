<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { EXAMPLE, placeSensors } from '$lib/cutting/exercises/place-sensors.ts';
  import GardenPath from '../drawing/elsewhere/GardenPath.svelte';
</script>

<CodeExercise definition={placeSensors}>
  {#snippet example()}<GardenPath
      garden={EXAMPLE}
      answer={placeSensors.modelAnswer(EXAMPLE)}
    />{/snippet}
  {#snippet draw({ input, answer })}<GardenPath garden={input} {answer} />{/snippet}
</CodeExercise>
