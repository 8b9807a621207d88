<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { writeTheFlood } from '$lib/dungeons/exercises/write-the-flood.ts';
  import { isNames } from '$lib/dungeons/exercises/shared/plain-rooms.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';
</script>

<CodeExercise
  definition={writeTheFlood}
  follow={(input) => followRooms({ plans: [input], task: 'flood' })}
>
  {#snippet draw({ input: plan, answer })}
    <PlanDrawing
      {plan}
      heights={[220, 200]}
      adventurer={{ room: plan.start }}
      look={(room) => (isNames(answer) && answer.includes(room) ? { tone: 'done' } : undefined)}
    />
  {/snippet}
</CodeExercise>
