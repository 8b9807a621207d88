<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { mendTheWalk, taskOf } from '$lib/dungeons/exercises/mend-the-walk.ts';
  import { isNames } from '$lib/dungeons/exercises/shared/plain-rooms.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import { shadingFor } from '../drawing/visit-shading.ts';
  import { followRooms } from '../drawing/follow/followers.ts';
</script>

<CodeExercise
  definition={mendTheWalk}
  follow={(input) => followRooms({ plans: [input.plan], walks: true, task: taskOf(input) })}
>
  {#snippet draw({ input: { plan }, answer })}
    {const { path } = $derived(Object(answer) as { path?: unknown })}
    {const route = $derived(isNames(path) ? path.slice(0, 100) : [])}
    <PlanDrawing
      {plan}
      {route}
      heights={[220, 200]}
      adventurer={{ room: route.at(-1) }}
      look={(name) => shadingFor(route.filter((room) => room === name).length)}
    />
  {/snippet}
</CodeExercise>
