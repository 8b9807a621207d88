<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { mendTheWalk } from '$lib/dungeons/exercises/mend-the-walk.ts';
  import { isNames } from '$lib/dungeons/exercises/plain-rooms.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import { wornBy } from '../wear.ts';
</script>

<CodeExercise definition={mendTheWalk}>
  {#snippet draw({ input: { plan }, answer })}
    {const { path } = $derived(Object(answer) as { path?: unknown })}
    {const route = $derived(isNames(path) ? path.slice(0, 100) : [])}
    <FloorPlan
      {plan}
      {route}
      heights={[220, 200]}
      player={{ room: route.at(-1) }}
      look={(name) => wornBy(route.filter((room) => room === name).length)}
    />
  {/snippet}
</CodeExercise>
