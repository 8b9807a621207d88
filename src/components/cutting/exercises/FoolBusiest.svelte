<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { wholeLevel } from '$lib/cutting/exercises/shared/counterexample.ts';
  import { foolBusiest } from '$lib/cutting/exercises/fool-busiest.ts';
  import CounterexampleEditor from '../input/CounterexampleEditor.svelte';
  import RulePlayer from '../players/RulePlayer.svelte';
</script>

<BreakExercise definition={foolBusiest}>
  {#snippet editor(state)}<CounterexampleEditor rule="busiest" {...state} />{/snippet}
  {#snippet failure({ instance, build })}
    <RulePlayer
      withCode={false}
      level={wholeLevel(instance, build)}
      rule="busiest"
      height={230}
      autoplay
    />
  {/snippet}
</BreakExercise>
