<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { readTheLists } from '$lib/dungeons/exercises/read-the-lists.ts';
  import Lists from '../drawing/labyrinth/Lists.svelte';
  import GraphSearchPlayer from '../players/GraphSearchPlayer.svelte';
</script>

<StepExercise definition={readTheLists}>
  {#snippet board({ instance: { labyrinth } })}<Lists
      {labyrinth}
      current={labyrinth.start}
    />{/snippet}
  {#snippet afterwards({ instance })}<GraphSearchPlayer labyrinth={instance.labyrinth} />{/snippet}
</StepExercise>
