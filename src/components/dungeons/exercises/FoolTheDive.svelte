<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { builtFrom, foolTheDive } from '$lib/dungeons/exercises/fool-the-dive.ts';
  import LabyrinthPlan from '../drawing/labyrinth/LabyrinthPlan.svelte';
  import WallTargets from '../input/WallTargets.svelte';
  import GraphSearchPlayer from '../players/GraphSearchPlayer.svelte';
</script>

<BreakExercise definition={foolTheDive}>
  {#snippet editor({ instance, build, change })}
    {const labyrinth = $derived(builtFrom(instance, build))}
    <LabyrinthPlan {labyrinth}>
      {#snippet overlay(grid)}
        {#if change}
          <WallTargets
            {labyrinth}
            {grid}
            ontoggle={(_, wall) => change(build.map((isOpen, at) => isOpen !== (at === wall)))}
          />
        {/if}
      {/snippet}
    </LabyrinthPlan>
  {/snippet}
  {#snippet failure({ instance, build })}
    <GraphSearchPlayer labyrinth={builtFrom(instance, build)} order="dive" />
  {/snippet}
</BreakExercise>
