<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { foolTheFlood } from '$lib/dungeons/exercises/fool-the-flood.ts';
  import { build as planOf } from '$lib/dungeons/exercises/shared/doorways.ts';
  import DoorwayEditor from '../input/DoorwayEditor.svelte';
  import FloodPlayer from '../players/FloodPlayer.svelte';
</script>

<BreakExercise definition={foolTheFlood}>
  {#snippet editor({ instance, build, change })}
    <DoorwayEditor site={instance} doorways={build} {change} />
  {/snippet}
  {#snippet failure({ instance, build })}<FloodPlayer plan={planOf(instance, build)} />{/snippet}
</BreakExercise>
