<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { foolTheFlood } from '$lib/dungeons/exercises/fool-the-flood.ts';
  import { build as planOf } from '$lib/dungeons/exercises/shared/doorways.ts';
  import DoorwayEditor from '../input/DoorwayEditor.svelte';
</script>

<BreakExercise definition={foolTheFlood}>
  {#snippet editor({ instance, build, change })}
    <DoorwayEditor site={instance} doorways={build} {change} />
  {/snippet}
  {#snippet failure({
    instance,
    build,
  })}{#await import('../players/FloodPlayer.svelte') then { default: FloodPlayer }}<FloodPlayer
        plan={planOf(instance, build)}
      />{/await}{/snippet}
</BreakExercise>
