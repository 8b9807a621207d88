<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { writeTheFlood } from '$lib/dungeons/exercises/write-the-flood.ts';
  import { isNames } from '$lib/dungeons/exercises/plain-rooms.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
</script>

<CodeExercise definition={writeTheFlood}>
  {#snippet draw({ input: plan, answer })}
    <FloorPlan
      {plan}
      heights={[220, 200]}
      player={{ room: plan.start }}
      look={(room) => (isNames(answer) && answer.includes(room) ? { tone: 'done' } : undefined)}
    />
  {/snippet}
</CodeExercise>
