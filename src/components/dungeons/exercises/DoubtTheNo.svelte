<script lang="ts">
  import ProofExercise from '$components/exercise/ProofExercise.svelte';
  import { doubtTheNo } from '$lib/dungeons/exercises/doubt-the-no.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
</script>

<ProofExercise definition={doubtTheNo}>
  {#snippet drawing({ plan, ticked })}
    <div>
      <PlanDrawing
        {plan}
        heights={[240, 220]}
        adventurer={{ room: plan.start }}
        look={(room) => (ticked.includes(room) ? { tone: 'done' } : undefined)}
      />
    </div>
  {/snippet}
</ProofExercise>
