<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { beTheFlood, queueAfter } from '$lib/dungeons/exercises/be-the-flood.ts';
  import Button from '$components/controls/Button.svelte';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import type { Look } from '../drawing/plan/scene.ts';

  function lookOf(room: string, visited: readonly string[], wrong: unknown): Look | undefined {
    const badge = visited.indexOf(room) + 1;
    if (badge === 0) return room === wrong ? { tone: 'rejected' } : undefined;
    return { tone: badge === visited.length ? 'current' : 'done', badge };
  }
</script>

<StepExercise definition={beTheFlood}>
  {#snippet board({ instance: plan, done, wrong, answer })}
    {const { visited, keys } = $derived(queueAfter(plan, done))}
    <div>
      <PlanDrawing
        {plan}
        adventurer={{ keys: new Set(keys), openRooms: new Set(visited) }}
        look={(room) => lookOf(room, visited, wrong)}
        action="Visit"
        onpick={answer}
      />
    </div>
    {#if answer}
      <div class="row choices">
        <Button label="The queue is empty" onclick={() => answer(null)} />
      </div>
    {/if}
  {/snippet}
</StepExercise>
