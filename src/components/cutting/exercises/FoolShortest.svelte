<script lang="ts">
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import { wholeLevel } from '$lib/cutting/exercises/shared/counterexample.ts';
  import { foolShortest } from '$lib/cutting/exercises/fool-shortest.ts';
  import CounterexampleEditor from '../input/CounterexampleEditor.svelte';
  import RulePlayer from '../players/RulePlayer.svelte';
</script>

<BreakExercise definition={foolShortest}>
  {#snippet editor(state)}<CounterexampleEditor rule="shortest" {...state} />{/snippet}
  {#snippet failure({ instance, build })}
    <RulePlayer
      withCode={false}
      level={wholeLevel(instance, build)}
      rule="shortest"
      height={230}
      autoplay
    />
  {/snippet}
</BreakExercise>
