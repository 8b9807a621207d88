<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { breakTheCircle } from '$lib/dungeons/exercises/break-the-circle.ts';
  import { circleFrom } from '$lib/dungeons/exercises/shared/circle-from.ts';
  import { moveKey } from '$lib/dungeons/floor-plan.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import SolutionPlayer from '../players/SolutionPlayer.svelte';
</script>

<StepExercise definition={breakTheCircle}>
  {#snippet board({ instance: plan, done, wrong, answer })}
    <div>
      <PlanDrawing
        {plan}
        adventurer={{ room: plan.start }}
        look={(room) =>
          room === wrong
            ? { tone: 'rejected' }
            : done.includes(room)
              ? { tone: 'current', badge: done.indexOf(room) + 1 }
              : undefined}
        onpick={answer}
      />
    </div>
  {/snippet}
  {#snippet afterwards({ instance, done })}
    <SolutionPlayer plan={moveKey(instance, circleFrom(instance, done)[0].key, done[2])} />
  {/snippet}
</StepExercise>
