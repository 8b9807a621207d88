<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { losingMove } from '$lib/dungeons/exercises/losing-move.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
</script>

<StepExercise definition={losingMove}>
  {#snippet board({ instance, done, wrong })}
    {const route = $derived(
      instance.route.slice(0, done.length > 0 ? instance.losingMove : undefined),
    )}
    <div>
      <PlanDrawing
        plan={instance.plan}
        {route}
        adventurer={{ room: route[0] }}
        look={(room) =>
          room === wrong
            ? { tone: 'rejected' }
            : room === route.at(-1)
              ? { tone: 'current', badge: done.length > 0 ? 'here' : 'end' }
              : undefined}
      />
    </div>
  {/snippet}
  {#snippet afterwards({
    instance,
  })}{#await import('../players/SolutionPlayer.svelte') then { default: SolutionPlayer }}<SolutionPlayer
        plan={instance.plan}
      />{/await}{/snippet}
</StepExercise>
