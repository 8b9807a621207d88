<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { keepOrThrow } from '$lib/dungeons/exercises/keep-or-throw.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import Playback from '../Playback.svelte';
</script>

<StepExercise definition={keepOrThrow}>
  {#snippet board({ instance: plan })}<div>
      <FloorPlan {plan} player={{ room: plan.start }} />
    </div>{/snippet}
  {#snippet afterwards({ instance })}<Playback of="walk" plan={instance} />{/snippet}
</StepExercise>
