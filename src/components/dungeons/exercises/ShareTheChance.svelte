<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { shareTheChance } from '$lib/dungeons/exercises/share-the-chance.ts';
  import { chancesAfter, fraction } from '$lib/dungeons/exercises/shared/chances.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import type { Look } from '../drawing/plan/scene.ts';

  function lookOf(chance: number | undefined, isAsked: boolean): Look | undefined {
    if (isAsked) return { tone: 'current', badge: '?' };
    return chance ? { tone: 'done', badge: fraction(chance) } : undefined;
  }
</script>

<StepExercise definition={shareTheChance}>
  {#snippet board({ instance: { plan, targets }, done })}
    {const chances = $derived(chancesAfter(plan, done.length))}
    <div>
      <PlanDrawing
        {plan}
        look={(room) => lookOf(chances.get(room), room === targets[done.length])}
      />
      <p class="plan-heading">
        {done.length === 0 ? 'Before the first move' : `The chances after move ${done.length}`}
      </p>
    </div>
  {/snippet}
</StepExercise>
