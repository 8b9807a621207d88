<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { isRoute, writeTheRoute } from '$lib/dungeons/exercises/write-the-route.ts';
  import { followRoute } from '../drawing/follow/route-follower.ts';
  import LabyrinthPlan from '../drawing/labyrinth/LabyrinthPlan.svelte';
</script>

<CodeExercise
  definition={writeTheRoute}
  follow={(labyrinth) => followRoute({ labyrinth, checked: true })}
>
  {#snippet draw({ input: labyrinth, answer })}
    <LabyrinthPlan {labyrinth} heights={[220, 200]} route={isRoute(answer) ? answer : []} />
  {/snippet}
</CodeExercise>
