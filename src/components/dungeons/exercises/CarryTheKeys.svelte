<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { carryTheKeys } from '$lib/dungeons/exercises/carry-the-keys.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import Playback from '../Playback.svelte';
</script>

<StepExercise definition={carryTheKeys}>
  {#snippet board({ instance: plan })}<div>
      <FloorPlan {plan} player={{ room: plan.start }} />
    </div>{/snippet}
  {#snippet afterwards({ instance })}<Playback of="walk" plan={instance} />{/snippet}
</StepExercise>
