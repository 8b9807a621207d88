<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { whichLocks } from '$lib/dungeons/exercises/which-locks.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import SolutionPlayer from '../players/SolutionPlayer.svelte';
</script>

<StepExercise definition={whichLocks}>
  {#snippet board({ instance: plan, done })}
    {const locks = $derived(
      plan.rooms.filter((room) => room.locked.length > 0).map((room) => room.name),
    )}
    <div>
      <PlanDrawing
        {plan}
        adventurer={{
          room: plan.start,
          openRooms: new Set(locks.filter((_, index) => done[index])),
        }}
        look={(room) => (room === locks[done.length] ? { tone: 'current', badge: '?' } : undefined)}
      />
    </div>
  {/snippet}
  {#snippet afterwards({ instance })}<SolutionPlayer plan={instance} />{/snippet}
</StepExercise>
