<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { keepOrThrow, startFor } from '$lib/dungeons/exercises/keep-or-throw.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import Playback from '../Playback.svelte';
</script>

<StepExercise definition={keepOrThrow}>
  {#snippet board({ instance, done })}
    <div><FloorPlan plan={instance.plan} player={{ room: startFor(instance, done.length) }} /></div>
  {/snippet}
  {#snippet afterwards({ instance, done })}
    {const start = $derived(startFor(instance, done.indexOf('sometimes')))}
    <Playback of="failed-walk" plan={{ ...instance.plan, start }} />
  {/snippet}
</StepExercise>
