<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { starveTheWalk } from '$lib/dungeons/exercises/starve-the-walk.ts';
  import { build as planOf } from '$lib/dungeons/exercises/shared/doorways.ts';
  import DoorwayEditor from '../input/DoorwayEditor.svelte';
</script>

<BreakExercise definition={starveTheWalk}>
  {#snippet editor({ instance, build, change })}
    <DoorwayEditor site={instance} doorways={build} {change} />
  {/snippet}
  {#snippet failure({ instance, build })}
    {#await import('../players/FailedWalkPlayer.svelte') then { default: FailedWalkPlayer }}
      <FailedWalkPlayer plan={planOf(instance, build)} />
    {/await}
  {/snippet}
</BreakExercise>
