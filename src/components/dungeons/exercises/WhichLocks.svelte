<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { whichLocks } from '$lib/dungeons/exercises/which-locks.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import Playback from '../Playback.svelte';
</script>

<StepExercise definition={whichLocks}>
  {#snippet board({ instance: plan, done })}
    {const locks = $derived(
      plan.rooms.filter((room) => room.locked.length > 0).map((room) => room.name),
    )}
    <div>
      <FloorPlan
        {plan}
        player={{ room: plan.start, openRooms: new Set(locks.filter((_, index) => done[index])) }}
        look={(room) => (room === locks[done.length] ? { tone: 'current', badge: '?' } : undefined)}
      />
    </div>
  {/snippet}
  {#snippet afterwards({ instance })}<Playback of="solution" plan={instance} />{/snippet}
</StepExercise>
