<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { searchAfter, settleTheRooms } from '$lib/dungeons/exercises/settle-the-rooms.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import { searchScene } from '../drawing/floor/scene.ts';
</script>

<StepExercise definition={settleTheRooms}>
  {#snippet board({ instance: floor, done, wrong, answer })}
    {const step = $derived(searchAfter(floor, done))}
    <FloorDrawing
      {floor}
      costs={step.costs.map((cost, room) => (step.settled.includes(room) ? cost : undefined))}
      tone={(room) => (room === wrong ? 'rejected' : searchScene(step).tone?.(room))}
      action="Settle"
      onpick={answer}
    />
  {/snippet}
</StepExercise>
