<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { costsIn, writeTheCosts } from '$lib/dungeons/exercises/write-the-costs.ts';
  import { cheapestOn } from '$lib/dungeons/painted-floor.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import { followCosts } from '../drawing/follow/costs-follower.ts';
</script>

<CodeExercise definition={writeTheCosts} follow={(floor) => followCosts({ floor, checked: true })}>
  {#snippet draw({ input: floor, answer })}
    {const [costs, least] = $derived([costsIn(floor, answer), cheapestOn(floor).costs])}
    <FloorDrawing
      {floor}
      {costs}
      tone={(room) => (costs[room] === least[room] ? 'done' : 'rejected')}
    />
  {/snippet}
</CodeExercise>
